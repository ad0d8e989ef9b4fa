#include <gtest/gtest.h>

#include "ai/opponents.hpp"
#include "refusal.hpp"
#include "solver/solve.hpp"
#include "solver/trials.hpp"

namespace leeward::solver::test {
namespace {

// Solving takes most of the time, so one test asks all that it can of the standard game.
TEST(SolverBounds, HoldAMillionGamesOfBestAndBeatLandingInCornwall) {
  const campaign::Scenario scenario = scenario_of(sanitized ? R"({"rule":{"turns":1}})" : "{}");
  const Verdict verdict = solve(scenario);
  const Solution solution(scenario);
  const Rate best = french_rate(scenario, {best_of(solution), {}}, sanitized ? 10'000 : 1'000'000);
  EXPECT_GE(best.wins, verdict.lower - best.error);
  EXPECT_LE(best.wins, verdict.upper_without_dockyards + best.error) << "it strikes no dockyard";
  EXPECT_LE(verdict.upper_without_dockyards, verdict.upper);
  EXPECT_LE(verdict.upper_plain_play, verdict.upper);
  EXPECT_LE(verdict.direct, verdict.upper_plain_play_without_dockyards);
  EXPECT_LT(verdict.upper - verdict.lower, 0.075);
  EXPECT_LT(verdict.upper_plain_play - verdict.lower, 0.01);
  EXPECT_NEAR(best.wins, verdict.lower, best.error + 0.002) << "the floor is nearly exact";
  EXPECT_NEAR(solution.chance(campaign::State(scenario)), verdict.lower, 1e-9);
  EXPECT_NEAR(verdict.beaches.front().chance, verdict.lower, 1e-4);

  // Worked out by a separate program: landing in Cornwall and never waiting wins 10.2% of turns and 53.0% of games.
  EXPECT_GE(verdict.turns.back().landing.chance, 0.1015);
  if (sanitized) return;
  EXPECT_GE(verdict.direct, 0.530);
  EXPECT_GT(verdict.lower, verdict.direct + 0.02);
  EXPECT_EQ(verdict.base, town_of(scenario, "Cowes").landmass);
}

TEST(SolverBounds, HoldForEveryPlayerUnderRandomHouseRules) {
  const campaign::Scenario standard = scenario_of("{}");
  for (std::uint64_t seed = 0; seed < (sanitized ? 1 : 2); ++seed) {
    SCOPED_TRACE(seed);
    Generator generator(seed, Stream::Opponent, 0);
    const campaign::Scenario scenario = with_house_rules(standard, generator);
    const Verdict verdict = solve(scenario);
    const Solution solution(scenario);
    const Rate best = french_rate(scenario, {watched(best_of(solution)), {}}, sanitized ? 2'000 : 40'000);
    EXPECT_GE(best.wins, verdict.lower - best.error);
    EXPECT_LE(best.wins, verdict.upper + best.error);
    EXPECT_LE(verdict.lower, verdict.upper_without_dockyards);
    EXPECT_LE(verdict.direct, verdict.upper_plain_play_without_dockyards);
    for (const CampaignPlayer& rival : {CampaignPlayer(ai::steady_step), seafaring(solution), headlong(solution)}) {
      const Rate rate = french_rate(scenario, {watched(rival), {}}, sanitized ? 200 : 3'000);
      EXPECT_LE(rate.wins, verdict.upper + rate.error);
      EXPECT_LE(rate.wins, best.wins + rate.error + best.error);
    }
  }
}

// Here the floor's play is close to perfect, so a bound that overlooked any part of it would fall below it.
TEST(SolverBounds, NearlyMeetInAGameOfOneTurn) {
  const Verdict verdict = solve(scenario_of(R"({"rules":"hard","rule":{"turns":1}})"));
  EXPECT_LE(verdict.lower, verdict.upper_plain_play_without_dockyards);
  EXPECT_LT(verdict.upper_plain_play_without_dockyards, verdict.lower + 0.001);
  EXPECT_LT(verdict.upper, verdict.lower + 0.01);
}

TEST(SolverBounds, AllowForShippingWhereItBeatsAllPlainPlay) {
  if (sanitized) GTEST_SKIP() << "two more turns of the upper bound are too slow under sanitizers";
  campaign::Scenario scenario = scenario_of(R"({"rule":{"turns":3}})");
  const auto always = [&](campaign::Roll roll, int score) {
    campaign::Table& table = scenario.rules.tables[static_cast<std::size_t>(roll)];
    table.fill(campaign::Row(table[score - 1]));
  };
  always(campaign::Roll::Shipping, 6);
  always(campaign::Roll::Blockade, 6);
  const Verdict verdict = solve(scenario);
  EXPECT_GT(verdict.lower, verdict.upper_plain_play);
  EXPECT_LE(verdict.lower, verdict.upper_without_dockyards);
}

TEST(SolverBounds, MeetAtCertaintyInAGameWithNoEnd) {
  const campaign::Scenario scenario = scenario_of(R"({"rules":"hard","rule":{"turns":0}})");
  const Verdict verdict = solve(scenario);
  EXPECT_EQ(verdict.lower, 1);
  EXPECT_EQ(verdict.upper, 1);
  EXPECT_EQ(french_rate(scenario, {watched(best_of(Solution(scenario))), {}}, 300).wins, 1);
}

TEST(SolverBounds, AreRefusedForRulesWithTooManyPositions) {
  const campaign::Scenario scenario = scenario_of(R"({"rule":{"rolls_per_turn":1000}})");
  EXPECT_THAT(refusal_of([&] { solve(scenario); }), AllOf(HasSubstr("cannot be solved"), HasSubstr("rolls_per_turn")));
}

}  // namespace
}  // namespace leeward::solver::test
