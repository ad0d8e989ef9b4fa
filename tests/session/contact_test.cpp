// The choice at a contact, and the battle that may follow it.
#include "session/contacts.hpp"
#include "session/story.hpp"

namespace leeward::contacts {
namespace {

std::vector<std::string> kinds_in(const Json& view) {
  std::vector<std::string> kinds;
  for (const Json& choice : view.at("choices")) kinds.push_back(choice.at("kind"));
  return kinds;
}

Json last_fight_told(const Session& game) {
  Json told;
  for (const Json story = game.story(); const Json& entry : story.at("chronicle")) {
    if (entry.contains("fight")) told = entry;
  }
  return told;
}

Json forces_and_towns(const Session& game) {
  const Json board = board_of(game);
  return {board.at("forces"), board.at("towns"), board.at("squadrons"), board.at("turn"), board.at("phase")};
}

TEST(ContactChoice, WithoutTheRuleThereIsNone) {
  Session game = march_on_london();
  choose(game, "London");
  choose(game, "Attack Southwark");
  EXPECT_EQ(game.game().to_act(), Actor::Chance);
  EXPECT_FALSE(game.view().contains("contact"));
  EXPECT_FALSE(game.record().setup.contains("fights"));
  EXPECT_THAT(refusal_to(game, R"({"do": "fight"})"), HasSubstr("unknown action"));
  EXPECT_THAT(refusal_of([] { game_of({{"scenario", "ampton"}, {"fights", true}}); }), HasSubstr("of the campaign"));
  EXPECT_THAT(refusal_of([] { game_of({{"fights", "often"}}); }), HasSubstr("fights"));
}

TEST(ContactChoice, ShowsTheBattleAndItsTermsAndExportsIt) {
  const Session game = at_contact("defence");
  const Json view = game.view();
  EXPECT_THAT(kinds_in(view), testing::ElementsAre("take_die", "fight", "computer_fights", "enter_result",
                                                   "enter_result", "enter_result"));
  const Json& contact = view.at("contact");
  for (std::size_t row = 0; row < 3; ++row) {
    EXPECT_EQ(contact.at("rows").at(row).at("result"), view.at("roll").at("table").at("rows").at(row).at("result"));
    EXPECT_NE(contact.at("rows").at(row).at("terms"), "");
  }
  const Session exported = game_of({{"scenario_file", game.game().locate({{"export", true}})}, {"british", "human"}});
  EXPECT_EQ(exported.game().chart(), contact.at("battle").at("table"));
  EXPECT_EQ(exported.game().board(onlooker).at("pieces"), contact.at("battle").at("pieces"));
}

TEST(ContactChoice, AnEnteredRowEndsAsItsDieWouldAndSaysThatItWasEntered) {
  const std::vector<std::pair<const char*, std::vector<int>>> faces_by_row{
      {"sea", {4, 1}}, {"skirmish", {5, 3, 1}}, {"defence", {5, 3, 1}}, {"attack", {6, 5, 4, 3, 1}}};
  for (const auto& [kind, faces] : faces_by_row) {
    const Session start = at_contact(kind);
    ASSERT_EQ(board_of(start).at("contact").at("kind"), kind);
    for (std::size_t row = 0; row < faces.size(); ++row) {
      Session entered(start.record(), start.game().restarted());
      entered.act({{"do", "enter_result"}, {"row", row}}, false);
      Session rolled(start.record(), start.game().restarted());
      play(rolled, R"({"do": "take_die"})");
      roll_dice(rolled, {faces[row]});
      EXPECT_EQ(forces_and_towns(entered), forces_and_towns(rolled)) << kind << row;
      const Json told = last_fight_told(entered);
      EXPECT_EQ(told.at("fight").at("result"), board_of(start).at("contact").at("rows").at(row).at("result"));
      EXPECT_THAT(told.at("text").get<std::string>(), HasSubstr("is entered"));
    }
  }
}

TEST(ContactChoice, OnTheBeachThereIsNoRollAndAVictoryBringsNoRecruits) {
  Session game = at_contact("beach");
  EXPECT_TRUE(board_of(game).at("roll").is_null());
  EXPECT_FALSE(game.can_undo());
  EXPECT_THAT(refusal_to(game, R"({"do": "take_die"})"), HasSubstr("no roll"));
  EXPECT_THAT(refusal_to(game, R"({"do": "roll", "die": 6})"), HasSubstr("caught on the beach"));
  play(game, R"({"do": "submit"})");
  EXPECT_TRUE(board_of(game).at("forces").empty());
  game.undo();
  play(game, R"({"do": "enter_result", "row": 0})");
  EXPECT_EQ(board_of(game).at("forces").at(0).at("irregulars"), 0);
  EXPECT_EQ(game.view().at("choices").at(0).at("kind"), "foothold");
}

TEST(ContactChoice, SeededDiceRollAtOnceAndQuickStopsOnlyAshore) {
  Session ashore = seeded(at_contact("attack"));
  play(ashore, R"({"do": "take_die"})");
  EXPECT_EQ(ashore.record().steps.back().at("do"), "roll");

  Session stopped = seeded(at_sea());
  stopped.act({{"do", "take_die"}}, true);
  EXPECT_EQ(board_of(stopped).at("turn"), 2);

  Session landed = received(6);
  choose(landed, "Tunbridge Wells");
  Session quick = seeded(landed);
  quick.act(choice_labelled(quick, "Attack").at("action"), true);
  EXPECT_EQ(board_of(quick).at("contact").at("kind"), "attack");
}

TEST(ContactChoice, AComputerFranceTakesTheDie) {
  const Session game = played_out({{"fights", true}, {"french", "steady"}, {"seed", "3"}});
  const std::string steps = Json(game.record().steps).dump();
  EXPECT_THAT(steps, AllOf(HasSubstr("take_die"), Not(HasSubstr("battle")), Not(HasSubstr("enter_result"))));
}

TEST(ContactChoice, AtSeaBritainLearnsNothingOfThePlan) {
  Session game = at_sea({{"british", "human"}});
  EXPECT_THAT(kinds_in(game.view()), testing::ElementsAre("take_die", "enter_result", "enter_result"));
  EXPECT_THAT(game.view().dump(), Not(testing::ContainsRegex("Hoche|Grouchy|Pevensey")));
  EXPECT_TRUE(game.advice(Json::object()).at("chance").is_null());
  play(game, R"({"do": "enter_result", "row": 1})");
  EXPECT_THAT(game.view().dump(), Not(testing::ContainsRegex("Hoche|Grouchy|Pevensey")));
}

TEST(ContactChoice, ABadActionIsRefusedAndChangesNothing) {
  Session game = at_contact("skirmish");
  const std::size_t steps = game.record().steps.size();
  const std::vector<std::pair<const char*, const char*>> refusals{
      {R"({"do": "enter_result", "row": 3})", "row"},
      {R"({"do": "enter_result"})", "row"},
      {R"({"do": "enter_result", "row": "taken"})", "row"},
      {R"({"do": "fight", "opponent": "stedy"})", "steady"},
      {R"({"do": "fight", "french": "steady"})", "french"},
      {R"({"do": "fight", "battle": 7})", "battle"},
      {R"({"do": "fight", "battle": {"scenario": 1, "rules": [], "terms": null}})", "scenario"},
      {R"({"do": "submit"})", "beach"},
      {R"({"do": "carry_on"})", "no battle"},
      {R"({"do": "hand_over"})", "no battle"},
      {R"({"do": "roll", "die": 6})", "first choose"},
      {R"([1])", "first choose"}};
  for (const auto& [action, cause] : refusals) EXPECT_THAT(refusal_to(game, action), HasSubstr(cause)) << action;
  EXPECT_EQ(game.record().steps.size(), steps);
  EXPECT_EQ(board_of(game), board_of(reloaded(game)));

  Session stopped = at_sea();
  EXPECT_THAT(refusal_to(stopped, R"({"do": "fight"})"), HasSubstr("no battle at sea"));
  EXPECT_THAT(refusal_of([&] { stopped.game().locate({{"export", true}}); }), HasSubstr("no battle to export"));
  Session fresh = with_fights();
  EXPECT_THAT(refusal_to(fresh, R"({"do": "take_die"})"), HasSubstr("no fight to settle"));
}

TEST(ContactBattle, TheClauseThatIsMetGivesItsRow) {
  for (const char* kind : {"beach", "skirmish", "defence", "attack"}) {
    const Session start = at_contact(kind);
    Json battle = short_battle(start);
    Json& clauses = battle["terms"]["clauses"];
    for (std::size_t met = 0; met < clauses.size(); ++met) {
      for (std::size_t clause = 0; clause < clauses.size(); ++clause)
        clauses[clause].update({{"key", "ignored"}, {"least_points", clause == met ? -9999 : 9999}});
      Session fought(start.record(), start.game().restarted());
      fought.act({{"do", "computer_fights"}, {"battle", battle}}, false);
      const Json row = board_of(fought).at("fight").at("aftermath").at("row");
      EXPECT_EQ(board_of(fought).at("fight").at("rows").at(row.get<std::size_t>()).at("result"),
                board_of(start).at("contact").at("rows").at(met).at("result"));
      play(fought, R"({"do": "carry_on"})");
      Session entered(start.record(), start.game().restarted());
      entered.act({{"do", "enter_result"}, {"row", row}}, false);
      EXPECT_EQ(forces_and_towns(fought), forces_and_towns(entered)) << kind << met;
      EXPECT_EQ(last_fight_told(fought).at("fight").at("how"), "computer");
    }
  }
}

TEST(ContactBattle, UndoTakesBackAMoveOrTheChoiceButNoTableOrResult) {
  Session game = seeded(at_contact("attack"));
  const Json offered = game.view().at("contact");
  game.undo();
  choose(game, "Attack");
  EXPECT_EQ(reloaded(game).view().at("contact"), offered);
  play(game, R"({"do": "fight"})");
  EXPECT_EQ(board_of(game).at("fight").at("table"), offered.at("battle").at("table"));
  while (game.game().to_act() != Actor::French) fighting::take_next_step(game, true);

  const Json before = game.view();
  play(game, R"({"do": "ask_for_cards", "ask": false})");
  game.undo();
  EXPECT_EQ(game.view(), before);
  EXPECT_THAT(refusal_to(game, R"({"do": "take_die"})"), HasSubstr("fought to its end"));
  EXPECT_THAT(refusal_to(game, R"({"do": "carry_on"})"), HasSubstr("fought to its end"));

  play(game, R"({"do": "hand_over"})");
  ASSERT_TRUE(in_aftermath(game));
  EXPECT_FALSE(game.can_undo());
  EXPECT_THAT(refusal_to(game, R"({"do": "done"})"), HasSubstr("is over"));
  const int row = board_of(game).at("fight").at("aftermath").at("row");
  EXPECT_THAT(refusal_of([&] { game.act({{"do", "carry_on"}, {"row", (row + 1) % 5}}, false); }), HasSubstr("terms"));
  play(game, R"({"do": "carry_on"})");
  EXPECT_FALSE(game.can_undo());
  EXPECT_THAT(last_fight_told(game).at("text").get<std::string>(), HasSubstr("finished by the computer"));
}

TEST(ContactBattle, APersonWhoPlaysBritainFightsForHerWithTheGamesOwnDice) {
  Session game = at_orders("Go defensive", {{"british", "human"}});
  EXPECT_THAT(refusal_to(game, R"({"do": "fight", "opponent": "random"})"), HasSubstr("a person plays Britain"));
  play(game, R"({"do": "fight"})");
  EXPECT_EQ(game.view().at("players").at("british"), "human");
  while (game.game().to_act() != Actor::Chance) play(game, R"({"do": "done"})");
  EXPECT_THAT(refusal_to(game, R"({"do": "hand_over"})"), HasSubstr("decision of your own"));
  EXPECT_THAT(refusal_to(game, R"({"do": "roll"})"), HasSubstr("die"));
  EXPECT_THAT(session::story_as_text(game.story()), HasSubstr("Pevensey"));

  Session at_the_screen = seeded(game);
  while (at_the_screen.game().to_act() != Actor::British) fighting::take_next_step(at_the_screen, true);
  play(at_the_screen, R"({"do": "hand_over", "to": "random"})");
  EXPECT_EQ(at_the_screen.view().at("players"), (Json{{"french", "human"}, {"british", "random"}}));
}

TEST(ContactBattle, ASearchingOpponentThinksAndAHintIsGiven) {
  Session game = seeded(at_contact("attack"));
  play(game, R"({"do": "fight", "opponent": "best"})");
  while (game.game().to_act() == Actor::Chance) fighting::take_next_step(game, true);
  const session::Effort effort{.budget = {.playouts = 2}};
  EXPECT_THAT(game.hint()(effort).at("why").get<std::string>(),
              AllOf(testing::EndsWith("."), Not(HasSubstr("such battles"))));
  while (!game.thought() && !in_aftermath(game)) fighting::take_next_step(game, true);
  ASSERT_EQ(game.view().at("thinking").at("side"), "british");
  const std::size_t steps = game.record().steps.size();
  game.conclude(game.thought()(effort), true);
  EXPECT_GT(game.record().steps.size(), steps);
}

}  // namespace
}  // namespace leeward::contacts
