#include <gtest/gtest.h>

#include <cmath>

#include "solver/tables.hpp"
#include "solver/trials.hpp"

namespace leeward::solver::test {
namespace {

using campaign::Shipping;

const Solution& hard_game() {
  static const Solution solution(scenario_of(R"({"rules":"hard","rule":{"turns":5}})"));
  return solution;
}

const Scenario& hard_rules() { return hard_game().tables().scenario; }

State last_turn_with(const char* town, const std::vector<int>& units, int momentum = 0) {
  const Force first = force_at(town_of(hard_rules(), town), {}, units.front(), momentum);
  State state = with_only(turn_with(hard_rules(), 0), first);
  for (std::size_t index = 1; index < units.size(); ++index) {
    state.forces.push_back(force_at(first.place, {}, units[index], momentum)).id = ++state.forces_raised;
  }
  return state;
}

State holding_cowes(int turns_left, const std::vector<int>& units, Shipping shipping) {
  State state = last_turn_with("Cowes", units);
  state.turn = turn_with(hard_rules(), turns_left).turn;
  state.held.set(state.forces[0].place.town);
  for (Force& force : state.forces) force.shipping = shipping;
  return state;
}

campaign::Step next_step(const Solution& solution, const State& state, Generator& generator) {
  return state.stage == campaign::Stage::Roll ? draw_outcome(state, generator) : solution.choose(state, generator);
}

Rate rate_from(const Solution& solution, const State& start, std::uint64_t games) {
  Generator generator(1797, Stream::Dice, 0);
  double wins = 0;
  for (std::uint64_t game = 0; game < games; ++game) {
    State state = start;
    while (!state.winner()) state.apply(next_step(solution, state, generator));
    wins += state.winner() == Side::French ? 1 : 0;
  }
  const auto count = static_cast<double>(games);
  return {wins / count, 2 / std::sqrt(count)};
}

TEST(Risks, PassAQuarterOnlyToThoseThatActLater) {
  const Risk giver = Risk::in_turn(0.8, 0.1, 0.7);
  const Risk taker = Risk::in_turn(0.6, 0, 0.4);
  EXPECT_NEAR((giver * taker).failure(), 0.7 * 0.6 + 0.1 * 0.4, 1e-12);
  EXPECT_NEAR((taker * giver).failure(), 0.6 * 0.8, 1e-12);
  EXPECT_NEAR((Risk::last(0.6, 0.4) * giver).failure(), (giver * taker).failure(), 1e-12);
  EXPECT_NEAR((giver * taker).failure(true), 0.7 * 0.4, 1e-12);
}

TEST(Floor, CountsTheQuarterThatOneForceLeavesToTheNext) {
  const double alone = hard_game().chance(last_turn_with("London", {2}));
  const State three = last_turn_with("London", {2, 2, 2});
  const Rate rate = rate_from(hard_game(), three, sample(100'000));
  EXPECT_NEAR(hard_game().chance(three), rate.wins, rate.error);
  EXPECT_GT(hard_game().chance(three), 1 - std::pow(1 - alone, 3) + 0.02);
}

// Only the force that takes the island gathers five units, so no game of `best` has two such.
TEST(Floor, CountsCapturedShippingAtTheBaseHoweverTheGarrisonCameThere) {
  const State with_ships = holding_cowes(1, {5, 5}, Shipping::Ready);
  const Rate rate = rate_from(hard_game(), with_ships, sample(30'000));
  EXPECT_NEAR(hard_game().chance(with_ships), rate.wins, rate.error);
  EXPECT_GT(hard_game().chance(with_ships), hard_game().chance(holding_cowes(1, {5, 5}, Shipping::None)) + 0.03);
}

TEST(Floor, HoldsWhereForcesComeInTooManyKindsToList) {
  const Scenario scenario = scenario_of(R"({"rules":"hard","rule":{"units_per_squadron":10,"turns":8}})");
  const Solution solution(scenario);
  const Rate rate = rate_from(solution, State(scenario), sample(4'000));
  EXPECT_GE(rate.wins, solution.chance(State(scenario)) - rate.error);
  EXPECT_GT(solution.chance(State(scenario)), solution.tables().strategy->direct_floor() + 0.02);
}

TEST(BestAtTheBase, SeeksShippingBeforeSmallCraftAndSailsInWhatItFinds) {
  Generator generator(0, Stream::Opponent, 0);
  const campaign::Step first = hard_game().choose(holding_cowes(0, {5}, Shipping::MaySeek), generator);
  EXPECT_EQ(std::get<campaign::Order>(first).verb, campaign::Verb::SeekShipping);
  const campaign::Step then = hard_game().choose(holding_cowes(0, {5}, Shipping::Ready), generator);
  EXPECT_TRUE(std::holds_alternative<campaign::Sail>(then));
}

TEST(BestAtTheBase, KeepsItsLastForceThereWhileExpeditionsAreToCome) {
  Generator generator(0, Stream::Opponent, 0);
  const campaign::Step step = hard_game().choose(holding_cowes(4, {1}, Shipping::None), generator);
  EXPECT_EQ(std::get<campaign::Order>(step).verb, campaign::Verb::Wait);
}

TEST(ChancesAtTheBase, AreTheMeanOfThoseThatFollowAndNoOrderBeatsBest) {
  const Solution& solution = hard_game();
  for (std::uint64_t seed = 0; seed < sample(16); ++seed) {
    Generator generator(seed, Stream::Dice, 0);
    for (State state = holding_cowes(1, {3}, Shipping::Ready); !state.winner();) {
      const campaign::Step step = next_step(solution, state, generator);
      ASSERT_EQ(state.objection(step), "");
      const bool dice = state.stage == campaign::Stage::Roll;
      double mean = dice ? 0 : solution.chance_after(state, step);
      if (dice)
        for_each_row(state,
                     [&](campaign::Die die, double share) { mean += share * solution.chance_after(state, die); });
      EXPECT_NEAR(mean, solution.chance(state), 1e-4) << seed;
      if (state.stage == campaign::Stage::Orders && state.forces.size() == 1) {
        for (const campaign::Step& other : state.choices().listed)
          EXPECT_LE(solution.chance_after(state, other), mean + 1e-3) << seed;
      }
      state.apply(step);
    }
  }
}

}  // namespace
}  // namespace leeward::solver::test
