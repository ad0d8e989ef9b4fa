#include <gmock/gmock.h>

#include <atomic>

#include "analysis/house_rules.hpp"
#include "battle_scenario/setup.hpp"
#include "core/bad_input.hpp"
#include "simulation/matches.hpp"

namespace leeward::simulation::test {
namespace {

void expect_the_same_however_it_is_divided(const Match& match, std::uint64_t games) {
  const Tally whole = run(match, {0, games}, 1);
  EXPECT_EQ(whole.games, games);
  EXPECT_EQ(whole.wins.french + whole.wins.british, games);
  EXPECT_EQ(run(match, {0, games}, 5), whole);
  Tally parts;
  for (int part = 1; part <= 3; ++part) parts += run(match, shard_of(games, part, 3), 2);
  EXPECT_EQ(parts, whole);
}

TEST(Simulation, NeitherThreadsNorShardsChangeACampaignsCounts) {
  const campaign::Scenario scenario = scenario::compile_request(Json::object(), true);
  expect_the_same_however_it_is_divided(named_campaign_match(scenario, {"steady", "steady"}, 7), sanitized ? 50 : 2000);
  expect_the_same_however_it_is_divided(named_campaign_match(scenario, {"random", "random"}, 7), 50);
}

TEST(Simulation, NeitherThreadsNorShardsChangeABattlesCounts) {
  const battle::Scenario scenario = battle_scenario::compile_request({{"scenario", "simgrad"}});
  expect_the_same_however_it_is_divided(named_battle_match(scenario, {"steady", "random"}, 7), sanitized ? 4 : 40);
}

TEST(Simulation, TheNextSeedPlaysOtherGamesAndNotTheSameOnesShifted) {
  const campaign::Scenario scenario = scenario::compile_request(Json::object());
  const auto steps = [&](std::uint64_t seed, GameRange games) {
    return run(named_campaign_match(scenario, {"steady", "none"}, seed), games, 1).steps;
  };
  EXPECT_NE(steps(2, {0, 50}), steps(1, {0, 50}));
  EXPECT_NE(steps(2, {0, 50}), steps(1, {1, 51}));
}

TEST(Simulation, ShardsMeetAndDifferByOneGameAtMost) {
  for (const std::uint64_t games : {1ULL, 6ULL, 7ULL, 100ULL, 1'000'000'000'000ULL}) {
    std::uint64_t next = 0;
    for (int part = 1; part <= 7; ++part) {
      const GameRange shard = shard_of(games, part, 7);
      EXPECT_EQ(std::exchange(next, shard.end), shard.first);
      EXPECT_LE(shard.size() - games / 7, 1U);
    }
    EXPECT_EQ(next, games);
  }
}

TEST(Simulation, ARunThatIsToldToStopCountsWhatItFinished) {
  std::atomic<std::uint64_t> finished = 0;
  const Match match = [&](std::uint64_t /*game*/, Tally& tally) {
    tally.count(Side::French, 1, 1);
    ++finished;
  };
  const Tally tally = run(match, {0, 1'000'000'000'000}, 2, [](std::uint64_t done) { return done == 0; });
  EXPECT_GT(tally.games, 0U);
  EXPECT_EQ(tally.games, finished);
}

TEST(Simulation, AGameWithNoEndStopsEveryThread) {
  const Json starved{{"turns", 0}, {"food.weeks", {1, 1, 1, 1, 1, 1}}, {"crossing_south.weeks", {2, 2, 2, 2, 2, 2}}};
  const campaign::Scenario scenario = scenario::compile_request({{"rule", starved}});
  const auto to_torbay = [plan = analysis::test::plan_to(scenario, "Torbay")](const campaign::State&, Generator&) {
    return campaign::Step(plan);
  };
  EXPECT_THAT([&] { run(campaign_match(scenario, {to_torbay, {}}, 1), {0, 1'000'000'000}, 2); },
              testing::ThrowsMessage<BadInput>(testing::HasSubstr("give it an end with --rule turns=N")));
}

TEST(Simulation, TheIntervalIsWilsons) {
  EXPECT_NEAR(confidence_interval(50, 100).low, 0.4038, 1e-4);
  EXPECT_NEAR(confidence_interval(50, 100).high, 0.5962, 1e-4);
  EXPECT_EQ(confidence_interval(0, 10).low, 0);
  EXPECT_NEAR(confidence_interval(0, 10).high, 0.2775, 1e-4);
  EXPECT_EQ(confidence_interval(10, 10).high, 1);
}

}  // namespace
}  // namespace leeward::simulation::test
