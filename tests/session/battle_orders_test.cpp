// Standing orders, and the cards that they answer.
#include "session/fighting.hpp"

namespace leeward::fighting {
namespace {

const char* const silence_the_guns = R"({"do": "order", "units": ["Simon's Battery"], "order": "hold_fire"})";
const char* const aim_the_3rd =
    R"({"do": "order", "units": ["3rd Line"], "order": "at_target", "target": "1/42 Highlanders"})";

Session at_french_card(std::initializer_list<const char*> orders, const Json& brigades) {
  Session game = first_move();
  for (const char* order : orders) play(game, order);
  open_fire(game);
  turn_card(game, "french", brigades);
  return game;
}

bool asks(const Session& game) { return game.game().to_act() == Actor::French; }

TEST(BattleOrders, BatteriesStartBySavingRoundsAndOnlyAPersonsUnitsHaveOrders) {
  const Session game = game_of(skirmish("human", "steady"));
  EXPECT_EQ(piece_named(game, "Simon's Battery").at("order").at("kind"), "save_rounds");
  EXPECT_EQ(piece_named(game, "7th Line").at("order").at("kind"), "at_will");
  EXPECT_TRUE(piece_named(game, "Colonel Aubry").at("order").is_null());
  EXPECT_TRUE(piece_named(game, "York Militia").at("order").is_null());
}

TEST(BattleOrders, AUnitWithTwoTargetsMakesACardAChoice) {
  EXPECT_TRUE(asks(at_french_card({silence_the_guns}, nullptr)));
}

TEST(BattleOrders, ACardWithNothingToChooseIsAnsweredAndRecordedAsItsShots) {
  const Session game = at_french_card({silence_the_guns, aim_the_3rd}, 1);
  const Json target = piece_named(game, "1/42 Highlanders").at("id");
  EXPECT_FALSE(asks(game));
  EXPECT_EQ(game.record().steps.back(),
            Json({{"do", "fire"}, {"shots", {{{"unit", 1}, {"target", target}}, {{"unit", 2}, {"target", target}}}}}));
}

TEST(BattleOrders, ACardThatLeavesOutABrigadeIsAChoice) {
  const char* const aim_the_guns =
      R"({"do": "order", "units": ["Simon's Battery"], "order": "at_target", "target": "1/42 Highlanders"})";
  EXPECT_TRUE(asks(at_french_card({aim_the_guns, aim_the_3rd}, 1)));
  EXPECT_FALSE(asks(at_french_card({aim_the_guns, aim_the_3rd}, 2)));
}

TEST(BattleOrders, AnOrderChangesWhatIsSuggestedAndLeavesTheCardOpen) {
  Session game = at_french_card({silence_the_guns}, nullptr);
  play(game, R"({"do": "order", "units": ["3rd Line"], "order": "hold_fire"})");
  ASSERT_TRUE(asks(game));
  const Json decision = glance(game).at("decision");
  EXPECT_EQ(decision.at("suggested").size(), 1U);
  EXPECT_EQ(decision.at("firers").at(1).at("options").size(), 2U);
  EXPECT_TRUE(decision.at("firers").at(1).at("best").is_null());
}

TEST(BattleOrders, UndoingARoutineAnswerPutsTheCardToThePlayer) {
  Session game = at_french_card({silence_the_guns, aim_the_3rd}, 1);
  game.undo();
  EXPECT_TRUE(asks(game));
  EXPECT_FALSE(game.can_undo());
  play(game, R"({"do": "fire", "shots": []})");
  EXPECT_EQ(last_line(game), "The French held their fire.");
}

TEST(BattleOrders, RunningLastsToTheEndOfThePhase) {
  Session game = at_french_card({silence_the_guns}, 3);
  play(game, R"({"do": "fire", "shots": [], "run": true})");
  turn_card(game, "french", 3);
  EXPECT_FALSE(asks(game));
  roll_dice(game, {99, 99});
  turn_end_card(game);
  open_fire(game);
  turn_card(game, "french", 3);
  EXPECT_TRUE(asks(game));
}

TEST(BattleOrders, ASideThatAsksForNoCardsIsNeverAsked) {
  Session game = game_of(skirmish("human", "steady", "seeded"));
  play(game, R"({"do": "ask_for_cards", "ask": false})");
  while (!game.game().winner()) {
    take_next_step(game, true);
    const Json view = glance(game);
    ASSERT_NE(view.at("phase"), "fire");
    ASSERT_NE(view.at("to_act"), "chance");
  }
  EXPECT_GT(glance(game).at("ending").at("brigades").at(0).at("shots"), 0);
}

}  // namespace
}  // namespace leeward::fighting
