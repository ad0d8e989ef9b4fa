#include <gtest/gtest.h>

#include "solver/tables.hpp"
#include "solver/trials.hpp"

namespace leeward::solver::test {
namespace {

void expect_true_memory(const Strategy& strategy, const State& view) {
  for (const Force& force : view.forces) {
    if (strategy.belongs_to_base(view, force)) {
      EXPECT_EQ(strategy.member(force), strategy.base()->member(force));
    }
  }
  const Garrison garrison = strategy.garrison(view);
  const Strategy::Ruling* ruling = strategy.ruling(garrison);
  for (const bool helped : {false, true}) {
    const std::optional<Strategy::Bidding> bidding = strategy.bidding(garrison, helped);
    ASSERT_EQ(bidding.has_value(), ruling != nullptr);
    if (!bidding || ruling == nullptr) continue;
    EXPECT_EQ(bidding->choice, ruling->course(helped).choice);
    EXPECT_EQ(bidding->errand, ruling->course(helped).errand);
  }
}

TEST(Biddings, AreRememberedJustAsTheyWereRuled) {
  const Scenario scenario = scenario_of(R"({"rule":{"turns":6}})");
  const Solution solution(scenario);
  const Strategy& strategy = *solution.tables().strategy;
  std::size_t largest_garrison = 0;
  const CampaignPlayer checked = [&](const State& view, Generator& generator) {
    expect_true_memory(strategy, view);
    largest_garrison = std::max<std::size_t>(largest_garrison, strategy.garrison(view).size);
    return solution.choose(view, generator);
  };
  french_rate(scenario, {checked, {}}, sanitized ? 100 : 3'000);
  EXPECT_GT(largest_garrison, 1U);
}

}  // namespace
}  // namespace leeward::solver::test
