// Pearson's chi-square test, on pairs of dice where it can be, since those show a pattern as well as a bias.
#include <gtest/gtest.h>

#include <numeric>

#include "analysis/house_rules.hpp"
#include "battle_scenario/setup.hpp"
#include "games/games.hpp"
#include "simulation/matches.hpp"

namespace leeward::analysis::test {
namespace {

// What fair dice exceed once in a thousand times, with 5, 35 and 99 degrees of freedom.
constexpr double limit_for_d6 = 20.52;
constexpr double limit_for_pairs = 66.62;
constexpr double limit_for_d100 = 148.23;

double chi_square(const std::vector<double>& counts) {
  const double expected = std::accumulate(counts.begin(), counts.end(), 0.0) / static_cast<double>(counts.size());
  double sum = 0;
  for (const double count : counts) sum += (count - expected) * (count - expected) / expected;
  return sum;
}

// `die(n)` is asked for n = 0, 1, 2 and so on.
template <typename Die>
double chi_square_of_pairs(Die die) {
  std::vector<double> counts(36);
  for (std::uint64_t roll = 0; roll < (sanitized ? 10'000 : 400'000); roll += 2) {
    const int first = die(roll);
    ++counts.at((first - 1) * 6 + die(roll + 1) - 1);
  }
  return chi_square(counts);
}

TEST(Dice, TheTestCatchesALoadedDieAndAPatternedOne) {
  Generator fair(1, Stream::Dice, 0);
  EXPECT_GT(chi_square_of_pairs([&](std::uint64_t) { return 1 + fair.below(32) % 6; }), limit_for_pairs);
  EXPECT_GT(chi_square_of_pairs([](std::uint64_t roll) { return 1 + roll % 6; }), limit_for_pairs);
}

TEST(Dice, PlaysDiceAreFairFromRollToRollAndFromSeedToSeed) {
  const campaign::Scenario scenario = scenario::compile_request(Json::object());
  const campaign::State state(scenario);
  const auto die = [&](std::uint64_t seed, std::uint64_t roll) {
    Generator generator(seed, Stream::Dice, roll);
    return std::get<campaign::Die>(draw_outcome(state, generator)).face;
  };
  EXPECT_LT(chi_square_of_pairs([&](std::uint64_t roll) { return die(1796, roll); }), limit_for_pairs);
  EXPECT_LT(chi_square_of_pairs([&](std::uint64_t seed) { return die(seed, 0); }), limit_for_pairs);
}

TEST(Dice, TheDiceInTheRecordsOfRealGamesAreFair) {
  const session::Session first = games::new_game({{"french", "random"}}, 0);
  std::vector<double> counts(6);
  for (int seed = 1; seed <= (sanitized ? 3 : 200); ++seed) {
    session::Session session = games::rematch(first, seed);
    while (!session.game().winner()) session.act({{"do", "roll"}}, true);
    for (const Json& step : session.record().steps) {
      if (step.contains("die")) ++counts.at(step["die"].get<int>() - 1);
    }
  }
  EXPECT_LT(chi_square(counts), limit_for_d6);
}

TEST(Dice, SimulationsDiceAreFairWithinAGameAndFromGameToGame) {
  simulation::CampaignDice dice(1796, 0);
  EXPECT_LT(chi_square_of_pairs([&](std::uint64_t) { return dice.roll().face; }), limit_for_pairs);
  EXPECT_LT(chi_square_of_pairs([](std::uint64_t game) { return simulation::CampaignDice(1, game).roll().face; }),
            limit_for_pairs);
}

TEST(Dice, ASimulatedBattlesPercentageDiceAreFair) {
  const battle::Scenario scenario = battle_scenario::compile_request({{"scenario", "simgrad"}});
  std::vector<double> counts(100);
  const auto watch = [&](const battle::State& state, const battle::Step& step) {
    if (state.roll().faces == 100) ++counts.at(std::get<battle::Chance>(step).face);
  };
  for (int seed = 0; seed < (sanitized ? 10 : 200); ++seed) {
    battle_ai::play_out(battle::State(scenario), {battle_ai::play_steadily, battle_ai::play_steadily}, seed, watch);
  }
  EXPECT_LT(chi_square(counts), limit_for_d100);
}

}  // namespace
}  // namespace leeward::analysis::test
