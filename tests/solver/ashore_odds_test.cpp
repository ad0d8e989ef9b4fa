#include "solver/ashore_odds.hpp"

#include <gtest/gtest.h>

#include "refusal.hpp"
#include "solver/trials.hpp"

namespace leeward::solver::test {
namespace {

double win_from(const campaign::Scenario& scenario, const char* town, int units, int momentum, int british = 0) {
  return ashore_odds(scenario, {town_of(scenario, town).town, units, momentum, british}).win_this_turn;
}

// These figures were worked out from the rules by a separate program.
TEST(AshoreOdds, MatchTheReferenceAtLondon) {
  constexpr double rounding = 1e-4;
  const campaign::Scenario standard = scenario_of("{}");
  EXPECT_NEAR(win_from(standard, "London", 1, 0), 0.2407, rounding);
  EXPECT_NEAR(win_from(standard, "London", 2, 0), 0.3134, rounding);
  EXPECT_NEAR(win_from(standard, "London", 3, 1), 0.7315, rounding);
  const campaign::Scenario hard = scenario_of(R"({"rules":"hard"})");
  EXPECT_NEAR(win_from(hard, "London", 1, 0), 0.2098, rounding);
  EXPECT_NEAR(win_from(hard, "London", 2, 0), 0.2545, rounding);
  EXPECT_NEAR(win_from(hard, "London", 3, 1), 0.4780, rounding);
}

TEST(AshoreOdds, IgnoreDistanceAndTheGarrisonOnceAMarchCannotFail) {
  EXPECT_NEAR(win_from(scenario_of("{}"), "Plymouth", 1, 2, 5), 1, 1e-5);
}

TEST(AshoreOdds, FallWithDistanceTheGarrisonAndTheSeaWhenBonusesDoNotAddUp) {
  const campaign::Scenario hard = scenario_of(R"({"rules":"hard"})");
  EXPECT_LT(win_from(hard, "Dover", 3, 1), win_from(hard, "London", 3, 1));
  EXPECT_LT(win_from(hard, "Dover", 3, 1, 1), win_from(hard, "Dover", 3, 1));
  EXPECT_LT(win_from(hard, "Dublin", 3, 1), win_from(hard, "Dover", 3, 1));
  EXPECT_GT(win_from(hard, "Dublin", 3, 1), 0);
}

TEST(AshoreOdds, RefuseFiguresThatTheRulesForbid) {
  const campaign::Scenario standard = scenario_of("{}");
  EXPECT_THAT(refusal_of([&] { win_from(standard, "London", 0, 0); }), HasSubstr("units must be from 1"));
  EXPECT_THAT(refusal_of([&] { win_from(standard, "London", 1, 11); }), HasSubstr("momentum must be from 0 to 10"));
  EXPECT_THAT(refusal_of([&] { win_from(standard, "London", 1, 0, 6); }),
              HasSubstr("British units must be from 0 to 5"));
}

}  // namespace
}  // namespace leeward::solver::test
