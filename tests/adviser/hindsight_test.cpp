#include "adviser/advised.hpp"

namespace leeward {
namespace {

double total_of(const Json& account, std::string_view cause) {
  for (const Json& total : account.at("totals")) {
    if (total.at("cause") == Json(cause)) return total.at("change").get<double>();
  }
  return 0;
}

Json self_played(const char* french, const char* british, int seed) {
  return one_turn({{"french", french}, {"british", british}, {"seed", std::to_string(seed)}});
}

TEST(Hindsight, AccountsForTheWholeWayFromTheStartToTheResult) {
  for (int seed = 0; seed < 4; ++seed) {
    const Session game = played_out(self_played("steady", "random", seed));
    const Json account = game.post_mortem();
    double reached = account.at("start");
    for (const char* cause : {"dice", "guess", "french", "british"}) reached += total_of(account, cause);
    EXPECT_NEAR(reached, game.game().winner() == Side::French ? 1 : 0, 1e-9);
    const std::vector<Json>& steps = game.record().steps;
    ASSERT_EQ(account.at("steps").size(), steps.size());
    for (std::size_t step = 0; step < steps.size(); ++step) {
      EXPECT_EQ(account.at("steps").at(step).at("cause") == "dice", steps[step].at("do") == "roll");
    }
  }
}

TEST(Hindsight, NamesTheWorstDecisionEvenIfTheDiceForgaveIt) {
  Session game = lone_landing();
  const std::size_t blunder = game.record().steps.size();
  const double thrown_away = chance_in(game) - weight_of(game, choice_labelled(game, "Manoeuvre").at("action"));
  choose(game, "Manoeuvre");
  roll_dice(game, {6});
  choose(game, "Portsmouth");
  choose(game, "Manoeuvre");
  roll_dice(game, {6});
  choose(game, "London");
  for (const char* attack : {"Attack Southwark", "Attack the City"}) {
    choose(game, attack);
    roll_dice(game, {6});
  }
  const Json account = game.post_mortem();
  const Json& worst = account.at("mistakes").at(0);
  EXPECT_EQ(worst.at("step"), blunder);
  EXPECT_EQ(worst.at("chosen"), "Manoeuvre, in the suburbs of Tunbridge Wells");
  EXPECT_EQ(worst.at("better"), "Go defensive, in the suburbs of Tunbridge Wells");
  EXPECT_NEAR(worst.at("better_chance").get<double>() - worst.at("chance").get<double>(), thrown_away, 0.001);
  EXPECT_LE(total_of(account, "french"), 0.001 - thrown_away);
  EXPECT_THAT(account.at("verdict").get<std::string>(),
              AllOf(HasSubstr("France won"), HasSubstr("Luck made up for her mistakes")));
}

TEST(Hindsight, PutsAllOfTheBestPlayersGameDownToLuck) {
  for (int seed = 0; seed < 6; ++seed) {
    const Json account = played_out(self_played("best", "none", seed)).post_mortem();
    EXPECT_NEAR(total_of(account, "french"), 0, 0.005) << seed;
    EXPECT_EQ(account.at("mistakes"), Json::array()) << seed;
  }
}

TEST(Hindsight, JudgesAPostByWhatBritainKnewAndCallsTheRestAGuess) {
  const auto account_for = [](const char* landing) {
    Session game = manual_game(one_turn({{"british", "human"}}));
    game.act(plan_for(landing), false);
    roll_dice(game, {6});
    for (int unit = 0; unit < 5; ++unit) choose(game, "Torbay");
    choose(game, "The regulars are posted");
    roll_dice(game, {1, 1, 6});
    return game.post_mortem();
  };
  const Json right = account_for("Torbay");
  const Json wrong = account_for("Pevensey Bay");
  EXPECT_GT(total_of(right, "british"), 0);
  EXPECT_NEAR(total_of(right, "british"), total_of(wrong, "british"), 1e-9);
  EXPECT_LT(total_of(right, "guess"), total_of(wrong, "guess"));
}

TEST(BestOpponent, PlaysEitherSideToAnEndThatReplays) {
  const Session game = played_out(self_played("best", "best", 3));
  EXPECT_EQ(games::reopen(game.record()).view(), game.view());
  EXPECT_EQ(played_out(self_played("best", "best", 3)).record().steps, game.record().steps);
}

}  // namespace
}  // namespace leeward
