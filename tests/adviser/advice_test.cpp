#include <algorithm>

#include "adviser/advised.hpp"

namespace leeward {
namespace {

std::vector<Json> figures_of(const Json& advice) {
  std::vector<Json> figures = advice.at("choices");
  figures.insert(figures.end(), advice.at("proposals").begin(), advice.at("proposals").end());
  return figures;
}

void expect_one_best_at_the_top(const Json& advice) {
  double top = 0;
  std::vector<double> marked;
  for (const Json& figure : figures_of(advice)) {
    top = std::max(top, figure.at("chance").get<double>());
    if (figure.at("best") == true) marked.push_back(figure.at("chance"));
  }
  EXPECT_THAT(marked, testing::ElementsAre(testing::DoubleNear(top, 0.0005)));
  EXPECT_NEAR(advice.at("chance").get<double>(), top, 0.005);
}

TEST(Advice, GivesTheReferenceChanceOfTakingLondon) {
  Session game = lone_landing();
  choose(game, "Manoeuvre");
  roll_dice(game, {6});
  choose(game, "London");
  // Three units with momentum 1, worked out by another program.
  EXPECT_NEAR(chance_in(game), 0.7315, 0.005);
}

TEST(Advice, PutsBesideEachChoiceTheChanceThatFollowsIt) {
  Session game = manual_game(one_turn());
  game.act(plan_for("Pevensey Bay"), false);
  roll_dice(game, {6});
  cross_and_land(game);
  const auto check = [&] {
    const Json advice = advice_in(game);
    const Json choices = game.view().at("choices");
    ASSERT_EQ(advice.at("choices").size(), choices.size());
    for (std::size_t index = 0; index < choices.size(); ++index) {
      EXPECT_DOUBLE_EQ(advice.at("choices").at(index).at("chance").get<double>(),
                       chance_in(after(game, choices.at(index).at("action"))));
    }
    expect_one_best_at_the_top(advice);
  };
  check();
  choose(game, "Tunbridge Wells");
  check();
  choose(game, "Manoeuvre");
  roll_dice(game, {3, 1});
  check();
}

TEST(Advice, BeforeARollIsTheMeanOfItsSixFaces) {
  Session game = lone_landing();
  choose(game, "Manoeuvre");
  double sum = 0;
  for (int face = 1; face <= 6; ++face) {
    const Session rolled = after(game, {{"do", "roll"}, {"die", face}});
    if (!rolled.game().winner()) sum += chance_in(rolled);
  }
  EXPECT_NEAR(chance_in(game), sum / 6, 0.001);
}

TEST(Advice, ColoursEachBeachByWhatAPlanToLandThereIsWorth) {
  const Session game = manual_game(one_turn());
  const Json advice = advice_in(game);
  ASSERT_EQ(advice.at("coast").size(), 5);
  for (const Json& band : advice.at("coast")) {
    if (band.at("lines").empty()) continue;
    for (const Json& beach : {band.at("lines").front().front(), band.at("lines").back().front()}) {
      const double chance = weight_of(game, {{"do", "plan"}, {"landing", beach}});
      EXPECT_GE(chance, band.at("least").get<double>() - 0.001) << beach;
      EXPECT_LE(chance, band.at("most").get<double>() + 0.001) << beach;
    }
  }
  EXPECT_EQ(advice.at("proposals").at(0).at("chance"), advice.at("coast").back().at("most"));
  for (const Json& proposal : advice.at("proposals")) {
    EXPECT_NEAR(chance_in(after(game, proposal.at("action"))), proposal.at("chance").get<double>(), 0.001);
  }
  const Json ideas = game.view().at("planning").at("ideas");
  EXPECT_NEAR(advice.at("ideas").at(1).get<double>(),
              weight_of(game, {{"do", "plan"}, {"landing", ideas.at(1).at("landing")}}), 0.001);
  expect_one_best_at_the_top(advice);
}

TEST(Advice, CountsTheGeneralsOnTheForm) {
  const Session game = manual_game(one_turn());
  const auto best_under = [&](const char* commander) {
    const Json advice = game.advice({{"landing", {{"do", "plan"}, {"commander", commander}}}});
    return advice.at("proposals").at(0).at("chance").get<double>();
  };
  EXPECT_GT(best_under("Bonaparte"), best_under("Hoche") + 0.01);
  EXPECT_LT(best_under("Tate"), best_under("Hoche") - 0.01);
}

TEST(Advice, ColoursTheCoastForCapturedShipping) {
  Session game = manual_game(one_turn());
  game.act(plan_for("Cork"), false);
  roll_dice(game, {6});
  cross_and_land(game);
  choose(game, "Cork");
  choose(game, "Attack Cork");
  roll_dice(game, {6, 6});
  const Json advice = game.advice({{"landing", choice_labelled(game, "Put to sea").at("pick").at("action")}});
  const Json& best = advice.at("proposals").at(0);
  EXPECT_EQ(best.at("action").at("do"), "sail");
  EXPECT_NEAR(chance_in(after(game, best.at("action"))), best.at("chance").get<double>(), 0.005);
  EXPECT_EQ(advice_in(game).at("choices").at(0).at("chance"), best.at("chance"));
}

TEST(Advice, RefusesWhatTheRulesRefuse) {
  const Session game = lone_landing();
  EXPECT_THAT(refusal_of([&] { game.weigh(plan_for("Torbay")); }), HasSubstr("start of a turn"));
  EXPECT_THAT(refusal_of([&] { game.weigh({{"do", "attack"}, {"force", 99}}); }), HasSubstr("force"));
  EXPECT_THAT(refusal_of([&] { game.advice({{"landing", 7}}); }), HasSubstr("landing: must be"));
  EXPECT_THAT(refusal_of([&] { game.advice({{"landing", {{"do", "sail"}, {"force", 99}}}}); }), HasSubstr("force"));
  EXPECT_THAT(refusal_of([&] { advice_in(french_victory(one_turn())); }), HasSubstr("over"));
  EXPECT_THAT(refusal_of([&] { advice_in(game_of({{"scenario", "ampton"}})); }), HasSubstr("no adviser"));
}

}  // namespace
}  // namespace leeward
