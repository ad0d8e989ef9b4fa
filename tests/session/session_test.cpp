#include "session/playing.hpp"

namespace leeward {
namespace {

TEST(Actions, ThatAreIllegalOrMalformedLeaveTheGameAsItWas) {
  Session game = march_on_london();
  const Json before = game.view();
  const std::vector<std::pair<const char*, const char*>> attempts{
      {R"({"do": "march", "to": "York"})", "beyond this march"},
      {R"({"do": "march", "to": "Dublin"})", "cannot cross the sea"},
      {R"({"do": "march", "to": [900000, 0]})", "not on British or Irish land"},
      {R"({"do": "march", "to": [1e30, 0]})", "must be a whole number"},
      {R"({"do": "march", "to": "London", "fast": true})", "unknown key"},
      {R"({"do": "march"})", "must be a point"},
      {R"({"do": "attack", "force": 99})", "no force can be given orders now"},
      {R"({"do": "roll", "die": 6})", "no die is to be rolled now"},
      {R"({"do": "plan", "landing": "Torbay"})", "only at the start of a turn"},
      {R"({"do": "marsh"})", "did you mean \"march\"?"},
      {R"([])", "must be a JSON object"}};
  for (const auto& attempt : attempts) {
    EXPECT_THAT(refusal_of([&] { game.act(Json::parse(attempt.first), true); }), HasSubstr(attempt.second));
    EXPECT_EQ(game.view(), before) << attempt.first;
  }
}

TEST(Actions, AreRefusedOnceTheGameIsOver) {
  Session game = french_victory();
  EXPECT_EQ(refusal_of([&] { game.act(plan_for("Torbay"), false); }), "the game is over");
}

TEST(Dice, CannotBeChosenInASeededGame) {
  Session game = game_of(Json::object());
  game.act(plan_for("Torbay"), false);
  EXPECT_THAT(refusal_of([&] { roll_dice(game, {6}); }), HasSubstr("the program rolls it"));
}

TEST(Dice, FollowTheSeed) {
  const auto steps = [](const char* seed) { return played_out({{"french", "steady"}, {"seed", seed}}).record().steps; };
  EXPECT_EQ(steps("18446744073709551615"), steps("18446744073709551615"));
  EXPECT_NE(steps("1"), steps("2"));
  EXPECT_THAT(refusal_of([&] { steps("-1"); }), HasSubstr("seed: must be a whole number"));
}

TEST(Dice, PassAChiSquareTestSinglyAndInPairs) {
  constexpr int pairs = 36'000;
  std::array<int, 36> counts{};
  for (std::uint64_t pair = 0; pair < pairs; ++pair) {
    const auto die = [&](std::uint64_t roll) {
      return Generator(pair / 50, Stream::Dice, pair % 50 * 2 + roll).below(6);
    };
    ++counts[die(0) * 6 + die(1)];
  }
  double chi_square = 0;
  for (const int count : counts) chi_square += (count - 1000.0) * (count - 1000.0) / 1000;
  EXPECT_LT(chi_square, 66.6);  // One chance in a thousand, with 35 degrees of freedom.
}

TEST(Quick, RollsOnToTheNextDecisionWithTheSameDice) {
  Session quick = game_of(Json::object());
  Session slow = game_of(Json::object());
  quick.act(plan_for("Torbay"), true);
  slow.act(plan_for("Torbay"), false);
  while (slow.game().to_act() == Actor::Chance) slow.act({{"do", "roll"}}, false);
  EXPECT_EQ(quick.game().to_act(), Actor::French);
  EXPECT_EQ(quick.view(), slow.view());
}

TEST(Undo, GoesBackAsFarAsTheLastRoll) {
  Session game = march_on_london();
  const Json after_roll = game.view();
  EXPECT_FALSE(game.can_undo());
  choose(game, "London");
  choose(game, "Attack Westminster");
  game.undo();
  game.undo();
  EXPECT_EQ(game.view(), after_roll);
  EXPECT_THAT(refusal_of([&] { game.undo(); }), HasSubstr("undo stops at the last roll"));
}

TEST(Undo, DoesNotChangeTheDiceToCome) {
  Session direct = game_of(Json::object());
  Session wavering = game_of(Json::object());
  wavering.act(plan_for("Bantry Bay"), false);
  wavering.undo();
  for (Session* game : {&direct, &wavering}) game->act(plan_for("Torbay"), true);
  EXPECT_EQ(wavering.record().steps, direct.record().steps);
}

TEST(Undo, StopsOnceThePlanIsShown) {
  Session game = manual_game({{"british", "human"}});
  game.act(plan_for("Torbay"), false);
  roll_dice(game, {6});
  choose(game, "London");
  EXPECT_TRUE(game.can_undo());
  game.undo();
  post_regulars(game);
  EXPECT_FALSE(game.can_undo());
}

TEST(Undo, DoesNotTakeBackTheComputersMove) {
  const Session game = manual_game({{"french", "steady"}, {"british", "human"}});
  EXPECT_EQ(game.record().steps.size(), 1U);
  EXPECT_FALSE(game.can_undo());
}

TEST(Stepping, ShowsAFinishedGameAsItStood) {
  const Session finished = french_victory();
  const Session earlier = march_on_london();
  const Json then = finished.view_after(earlier.record().steps.size());
  for (const char* key : {"forces", "chronicle", "tally", "step"})
    EXPECT_EQ(then.at(key), earlier.view().at(key)) << key;
  EXPECT_EQ(then.at("steps"), finished.record().steps.size());
  EXPECT_TRUE(then.at("choices").empty());
  EXPECT_THAT(refusal_of([&] { earlier.view_after(1); }), HasSubstr("only a finished game"));
  EXPECT_THAT(refusal_of([&] { finished.view_after(999); }), HasSubstr("has only"));
}

TEST(Players, MustBeKnown) {
  EXPECT_THAT(refusal_of([] { game_of({{"british", "stedy"}}); }), HasSubstr("did you mean \"steady\"?"));
  EXPECT_THAT(refusal_of([] { game_of({{"french", "none"}}); }),
              HasSubstr("choose from human, steady, random or best"));
}

TEST(Players, AComputerFranceOpensAPresetWithTheHistoricalPlan) {
  const Json plan = game_of({{"scenario", "killala"}, {"french", "random"}}).view().at("plan");
  EXPECT_EQ(plan.at("landing"), "Killala Bay");
  EXPECT_EQ(plan.at("port"), "Brest");
}

}  // namespace
}  // namespace leeward
