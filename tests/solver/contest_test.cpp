#include <gtest/gtest.h>

#include <cstdio>

#include "solver/trials.hpp"

namespace leeward::solver::test {
namespace {

// How often France wins, when `best` plays but for the habit named.
struct Balance {
  double best = 0;
  double circling = 0;
  double headlong = 0;
  double from_cornwall = 0;
  double sitting_on_london = 0;

  bool is_fair() const { return best >= 0.3 && best <= 0.6; }
  bool circling_is_not_best() const { return circling < best - 0.01 && headlong > 0.85 * best; }
  bool distance_matters() const { return from_cornwall < best - 0.01; }
  bool london_is_not_enough() const { return sitting_on_london > best + 0.03; }
  bool qualifies() const { return is_fair() && circling_is_not_best() && distance_matters() && london_is_not_enough(); }
};

Balance balance_of(const std::string& request, std::uint64_t games) {
  const campaign::Scenario scenario = scenario_of(request, true);
  const Solution solution(scenario);
  const CampaignPlayer best = best_of(solution);
  const auto rate = [&](const CampaignPlayer& french, const CampaignPlayer& british) {
    return french_rate(scenario, {french, british}, games).wins;
  };
  return {rate(best, best), rate(circling(solution), best), rate(headlong(solution), best),
          rate(from_cornwall(solution), best), rate(best, sitting_on_london)};
}

TEST(Contest, IsFairAndPunishesCirclingFarLandingsAndSittingOnLondon) {
  if (sanitized) GTEST_SKIP() << "it needs more games than a sanitizer has time for";
  const Balance balance = balance_of(R"({"rules":"contest"})", 10'000);
  EXPECT_TRUE(balance.is_fair()) << balance.best;
  EXPECT_TRUE(balance.circling_is_not_best());
  EXPECT_TRUE(balance.distance_matters());
  EXPECT_TRUE(balance.london_is_not_enough());
}

// Prints the table in docs/two-players.md. It takes some minutes.
TEST(Contest, DISABLED_IsTheOnlyRulesetSurveyedThatQualifies) {
  std::puts("best circling headlong cornwall london");
  for (const std::string rule :
       {"", R"("natural_one_fails":true)", R"("bonus_cap":3)", R"("zone_cap":1)", R"("rolls_per_turn":4)",
        R"("rolls_per_turn":6)", R"("rolls_per_turn":7)", R"("rolls_per_turn":8)", R"("rolls_per_turn":10)",
        R"("bonus_cap":1,"zone_cap":1)", R"("rolls_per_turn":3,"zone_cap":1)", R"("rolls_per_turn":4,"zone_cap":2)",
        R"("natural_one_fails":true,"zone_cap":1)"}) {
    const Balance found = balance_of(R"({"rule":{)" + rule + "}}", 10'000);
    std::printf("%.3f %.3f %.3f %.3f %.3f %s\n", found.best, found.circling, found.headlong, found.from_cornwall,
                found.sitting_on_london, rule.c_str());
    std::fflush(stdout);
    EXPECT_EQ(found.qualifies(), rule == R"("rolls_per_turn":3,"zone_cap":1)") << rule;
  }
}

}  // namespace
}  // namespace leeward::solver::test
