// What the enemy may learn of a flank march: nothing, until it arrives.
#include "session/fighting.hpp"
#include "session/story.hpp"

namespace leeward::fighting {
namespace {

// Nobody moves or fires. It ends at Britain's move in the bound of the last leg that is given.
session::Record quiet_battle(int route, std::initializer_list<int> leg_dice) {
  session::Record record = game_of(skirmish("human", "steady")).record();
  const auto add = [&](const char* steps) {
    for (const Json& step : Json::parse(steps)) record.steps.push_back(step);
  };
  const char* const quiet_half = R"([{"do": "done"}, {"do": "roll", "die": 1}, {"do": "roll", "die": 1},
                                     {"do": "roll", "card": {"side": null, "brigades": null}}])";
  record.steps = {{{"do", "route"}, {"route", route}}, {{"do", "roll"}, {"die", 1}}};
  for (const int& die : leg_dice) {
    if (&die != leg_dice.begin()) add(quiet_half);
    record.steps.push_back({{"do", "roll"}, {"die", die}});
    add(quiet_half);
  }
  return record;
}

Session played_by(session::Record record, const char* french, const char* british) {
  record.players = {french, british};
  return games::reopen(std::move(record));
}

std::string all_that_is_shown(Session game) {
  std::string shown = game.view().dump() + session::story_as_text(game.story()) + game.game().status();
  shown += game.game().locate({{"peek", true}}).dump();
  shown += game.game().locate(Json::parse(R"({"fit": {"piece": "York Militia", "at": [500, 2200]}})")).dump();
  return shown + refusal_to(game, R"({"do": "move", "moves": [{"piece": "30th Foot"}, {"piece": "Colonel Large"}]})");
}

TEST(BattleSecrets, TheRouteAndItsDiceMakeNoDifferenceToWhatTheEnemyIsShown) {
  for (const char* french : {"steady", "human"}) {
    const std::string shown = all_that_is_shown(played_by(quiet_battle(0, {99, 99}), french, "human"));
    EXPECT_EQ(shown, all_that_is_shown(played_by(quiet_battle(1, {0, 70}), french, "human"))) << french;
    for (const char* secret : {"Largefellow", "30th Line", "Whippleburg", "Crestlich", "Flank march"}) {
      EXPECT_THAT(shown, Not(HasSubstr(secret))) << french;
    }
  }
}

TEST(BattleSecrets, SecretStepsAreNotCounted) {
  const session::Record record = quiet_battle(0, {99, 99});
  EXPECT_EQ(glance(played_by(record, "human", "steady")).at("steps"), record.steps.size());
  const Json view = played_by(record, "steady", "human").view();
  EXPECT_EQ(view.at("steps"), record.steps.size() - 3);
  EXPECT_EQ(view.at("chronicle").back().at("step"), view.at("step"));
}

TEST(BattleSecrets, AnOffTablePieceIsAsUnknownAsOneThatDoesNotExist) {
  Session game = played_by(quiet_battle(0, {99}), "steady", "human");
  EXPECT_THAT(refusal_to(game, R"({"do": "order", "units": ["York Militia"], "order": "at_target", "target": 8})"),
              HasSubstr("there is no piece 8"));
  EXPECT_THAT(refusal_of([&] { game.game().locate({{"fit_brigade", {{"brigade", "Largefellow's Brigade"}}}}); }),
              HasSubstr("unknown brigade"));
}

TEST(BattleSecrets, ASecretRollIsAskedOnlyOfASideThatHasTheScreenToItself) {
  EXPECT_EQ(glance(first_move()).at("prompt"), "France: move your troops.");
  Session game = game_of(skirmish("human", "steady"));
  play(game, R"({"do": "route", "route": 0})");
  roll_dice(game, {6});
  EXPECT_THAT(glance(game).at("prompt").get<std::string>(), HasSubstr("Roll under 70 for Largefellow's Brigade"));
}

TEST(BattleSecrets, TwoAtOneScreenGetACurtainAndAPeek) {
  Session game = game_of(skirmish("human", "human"));
  EXPECT_EQ(glance(game).at("curtain"), true);
  EXPECT_EQ(glance(game).at("prompt"), "France: give your secret orders.");
  play(game, R"({"do": "route", "route": 1})");
  roll_dice(game, {6});
  EXPECT_EQ(glance(game).at("curtain"), false);
  EXPECT_THAT(game.view().dump(), Not(HasSubstr("Largefellow")));
  const Json peeked = game.game().locate({{"peek", true}});
  EXPECT_EQ(peeked.at("flank_marches").at(0).at("places"), Json({"Whippleburg", "Dornau", "Ostheim"}));
  EXPECT_EQ(peeked.at("lines").size(), 3U);
}

TEST(BattleSecrets, ABrigadeIsSeenOnceItArrives) {
  const Session game = played_by(quiet_battle(0, {0, 0}), "steady", "human");
  EXPECT_FALSE(piece_named(game, "30th Line").at("stance").is_null());
  EXPECT_THAT(game.view().dump(),
              AllOf(HasSubstr("Largefellow's Brigade came on to the field by Noburg"), Not(HasSubstr("Crestlich"))));
}

TEST(BattleSecrets, AFinishedBattleAndItsReplayHideNothing) {
  const Session game = fought_out(skirmish("steady", "human", "seeded"));
  EXPECT_EQ(glance(game).at("steps"), game.record().steps.size());
  EXPECT_THAT(game.view().at("chronicle").dump(), HasSubstr("Whippleburg"));
  EXPECT_EQ(game.view_after(1).at("flank_marches").at(0).at("places").size(), 3U);
}

TEST(BattleSecrets, TheDefenderDeploysWithoutSeeingTheAttacker) {
  Session game = game_of({{"scenario", "ampton"}, {"french", "steady"}, {"british", "human"}});
  EXPECT_TRUE(piece_named(game, "7th Line").at("stance").is_null());
  play(game, R"({"do": "done"})");
  EXPECT_FALSE(piece_named(game, "7th Line").at("stance").is_null());
}

}  // namespace
}  // namespace leeward::fighting
