#include "adviser/advised.hpp"

namespace leeward {
namespace {

// Two games that differ only in the French plan. Who made it is the parameter.
class SealedPlans : public testing::TestWithParam<const char*> {
 protected:
  static Session sealed(const Json& plan) {
    Session game = manual_game(one_turn({{"british", "human"}}));
    game.act(plan, false);
    session::Record record = game.record();
    record.players[0] = GetParam();
    return {record, game.game().restarted()};
  }

  void roll(int face) {
    EXPECT_EQ(advice_in(one), advice_in(other));
    EXPECT_EQ(advice_in(one).at("chance"), nullptr);
    roll_dice(one, {face});
    roll_dice(other, {face});
  }

  void expect_same_advice() const {
    EXPECT_EQ(advice_in(one), advice_in(other));
    EXPECT_EQ(advice_in(one).at("side"), "british");
  }

  Session one = sealed(plan_for("Pevensey Bay"));
  Session other = sealed({{"do", "plan"}, {"landing", "Killala"}, {"commander", "Tate"}, {"second", "Bonaparte"}});
};

TEST_P(SealedPlans, GiveBritainTheSameFiguresUntilSheIsReady) {
  for (const int face : {2, 1, 6}) roll(face);
  for (const char* place : {"Pevensey Bay", "Killala", "London", "Torbay", "Dover"}) {
    expect_same_advice();
    const Json post{{"do", "deploy"}, {"at", place}};
    EXPECT_EQ(one.weigh(post), other.weigh(post));
    one.act(post, false);
    other.act(post, false);
  }
  expect_same_advice();
  const Json ready{{"do", "ready"}};
  EXPECT_EQ(one.weigh(ready), other.weigh(ready));
  EXPECT_NE(chance_in(after(one, ready)), chance_in(after(other, ready)));
}

TEST_P(SealedPlans, CannotBeProbedWithFrenchQuestions) {
  EXPECT_THAT(refusal_of([&] { one.weigh({{"do", "roll"}, {"die", 6}}); }), HasSubstr("nothing to weigh"));
  roll(6);
  EXPECT_THAT(refusal_of([&] { one.weigh(plan_for("Torbay")); }), HasSubstr("start of a turn"));
  EXPECT_THAT(refusal_of([&] { one.advice({{"landing", {{"do", "plan"}}}}); }), HasSubstr("start of a turn"));
  EXPECT_THAT(refusal_of([&] { one.post_mortem(); }), HasSubstr("finished"));
}

INSTANTIATE_TEST_SUITE_P(AtOneScreenOrAgainstTheComputer, SealedPlans, testing::Values("human", "steady"));

TEST(BlindAdvice, IsBritainsOwnChance) {
  Session game = manual_game(one_turn({{"british", "human"}}));
  game.act(plan_for("Torbay"), false);
  roll_dice(game, {6});
  EXPECT_GT(chance_in(game), 0.5);
  for (int unit = 0; unit < 4; ++unit) game.act({{"do", "deploy"}, {"at", "Kirkwall"}}, false);
  EXPECT_GT(weight_of(game, {{"do", "deploy"}, {"at", "London"}}),
            weight_of(game, {{"do", "deploy"}, {"at", "Lerwick"}}));
}

TEST(BlindAdvice, IsNotForAFrenchPlayerAlone) {
  const auto chance_for = [](const char* landing) {
    return chance_in(after(manual_game(one_turn({{"british", "steady"}})), plan_for(landing)));
  };
  EXPECT_GT(chance_for("Torbay"), chance_for("Killala"));
}

}  // namespace
}  // namespace leeward
