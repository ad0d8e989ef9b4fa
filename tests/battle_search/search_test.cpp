#include "battle/leg.hpp"
#include "battle_search/dice.hpp"
#include "battle_search/drill.hpp"
#include "battle_search/players.hpp"
#include "battle_search/race.hpp"

namespace leeward::battle::test {
namespace {

using battle_search::Budget;

State after_search(const State& state, const State& view, const Budget& budget, std::uint64_t seed = 0) {
  Generator generator(seed, Stream::Opponent, 0);
  return obeying(state, battle_search::choose(view, generator, budget));
}

int playouts_for_a_hint(const State& view, const Budget& budget) {
  Generator generator(0, Stream::Opponent, 0);
  return battle_search::hint(view, generator, budget).playouts;
}

TEST(BattleSearch, APlayoutBudgetGivesTheSameOrdersOnAnyNumberOfThreads) {
  for (const int bound : {2, 7}) {
    const State view = ampton_at(Stage::Move, french, bound).view(french);
    EXPECT_TRUE(after_search(view, view, {.playouts = 6, .threads = 1}) ==
                after_search(view, view, {.playouts = 6, .threads = 3}));
  }
}

TEST(BattleSearch, TheEnemysFlankMarchHasNoBearingOnItsOrdersEvenWhenItIsShown) {
  const State state = ampton_at(Stage::Move, british, 1);
  const State blind = after_search(state, state.view(british), {.playouts = 6, .threads = 1});
  for (const FlankMarch secret : {FlankMarch{0, 1}, FlankMarch{1, 0}, FlankMarch{1, 1}}) {
    State shown = state;
    shown.marches[3] = secret;
    EXPECT_TRUE(after_search(state, shown, {.playouts = 6, .threads = 1}) == blind);
  }
}

TEST(BattleSearch, ItGuessesEitherRouteAndOnlyDiceThatKeepTheFlankMarchOffTheTable) {
  State state = ampton_at(Stage::Move, british, 1);
  state.bound = 2;
  Generator generator(0, Stream::Opponent, 0);
  std::array<int, 2> routes{};
  std::array<int, 2> legs{};
  for (int guess = 0; guess < 2000; ++guess) {
    battle_search::guess_secrets(state, british, generator);
    ++routes.at(state.marches[3].route);
    ++legs.at(state.marches[3].legs_covered);
  }
  EXPECT_NEAR(routes[0], 1000, 80);
  // Two rolls cover no leg 9% of the time, and one 42%.
  EXPECT_NEAR(legs[0], 2000 * 9.0 / 51, 60);
}

TEST(BattleSearch, APlayoutsDiceAreFair) {
  Field field;
  field.brigade(french, 30, 5);
  const PieceId firer = field.battalion(pose(30, 10));
  field.brigade(british, 30, 20);
  const PieceId target = field.battalion(pose(30, 15, south));
  Script script(field);
  script.open_fire();
  script.draw(french);
  script.take(Aim{firer, target});
  script.done();
  std::array<int, 10> tens{};
  for (std::uint64_t luck = 0; luck < 2000; ++luck) {
    battle_search::Dice dice(luck);
    dice.roll(script.state);
    ++tens.at(std::get<Chance>(dice.roll(script.state)).face / 10U);
  }
  EXPECT_THAT(tens, testing::Each(testing::AllOf(testing::Gt(150), testing::Lt(250))));
}

TEST(BattleSearch, AnInterruptedSearchGivesItsDrillsOrdersWithoutAPlayout) {
  const State view = ampton_at(Stage::Move, french, 3).view(french);
  const std::atomic<bool> interrupt = true;
  for (const Budget& budget : {Budget{.time = std::chrono::hours(1), .interrupt = &interrupt},
                               Budget{.playouts = 1000000, .interrupt = &interrupt}}) {
    EXPECT_TRUE(after_search(view, view, budget) == after_search(view, view, {}));
    EXPECT_EQ(playouts_for_a_hint(view, budget), 0);
  }
}

TEST(BattleSearch, AnInterruptInMidRoundKeepsOnlyThePlayoutsThatWereBegun) {
  std::atomic<bool> interrupt = false;
  battle_search::Effort effort({.playouts = 100, .threads = 1, .interrupt = &interrupt}, ampton());
  EXPECT_EQ(effort.run(50, 4, [&](int playout) { interrupt = playout == 6; }), 7);
  EXPECT_EQ(effort.half_bounds_left(), 0);
}

TEST(BattleSearch, ATimeBudgetGivesLegalOrders) {
  const State view = ampton_at(Stage::Move, british, 4).view(british);
  EXPECT_FALSE(after_search(view, view, {.time = std::chrono::milliseconds(40)}) == view);
}

TEST(BattleSearch, APlayoutCountsForTheShareOfTheBattleThatItCovers) {
  // A playout from a deployment covers a little over half of Ampton.
  EXPECT_LT(playouts_for_a_hint(State(ampton()).view(british), {.playouts = 5}), 5 * 2);
  const int at_the_last = playouts_for_a_hint(ampton_at(Stage::Move, french, 8).view(french), {.playouts = 5});
  EXPECT_GT(at_the_last, 5);
  EXPECT_LE(at_the_last, 5 * 8);
}

TEST(BattleSearch, OnlyTheFirstCallOfAMovementPhaseSpendsTheBudget) {
  for (std::uint64_t seed = 0; seed < 4; ++seed) {
    std::array<int, 17> calls{};
    std::array<int, 17> thoughts{};
    State state(ampton());
    const auto count = [&](const State& now) {
      if (now.stage != Stage::Move) return false;
      ++calls.at(static_cast<std::size_t>(now.half_bound()));
      if (battle_search::takes_thought(now)) ++thoughts.at(static_cast<std::size_t>(now.half_bound()));
      return false;
    };
    battle_ai::play_until(state, {steady, steady}, seed, [](const State&, const Step&) {}, count);
    EXPECT_EQ(std::count(thoughts.begin(), thoughts.end(), 1), 16);
    EXPECT_GT(*std::max_element(calls.begin(), calls.end()), 1);
  }
}

TEST(BattleSearch, ARaceIsWonByTheOrdersThatWinTheBattle) {
  Field field;
  field.bounds = 1;
  const TownId town = field.town(30, 20);
  field.brigade(french, 30, 10);
  const PieceId unit = field.battalion(pose(30, 14));
  field.brigade(british, 70, 46);
  field.battalion(pose(66, 46));
  const Script script(field);
  const battle_search::Candidate stands{{}, {Done{}}};
  const battle_search::Candidate enters{{}, {Moves::of({unit, field.garrison_pose(town)}), Done{}}};
  battle_search::Effort effort({.playouts = 100}, field);
  EXPECT_EQ(race(script.state, std::array{stands, stands, enters, stands}, {.playouts = 24, .half_bounds = 2}, effort),
            2U);
  EXPECT_EQ(race(script.state, std::array{enters, enters}, {.playouts = 24, .half_bounds = 2}, effort), 0U);
  EXPECT_LE(effort.playouts_made(), 48);
}

TEST(BattleSearch, AWornGarrisonIsRelievedBeforeItIsCharged) {
  Field field;
  field.attacker = british;
  const TownId town = field.town(30, 20);
  field.brigade(british, 30, 30);
  const PieceId worn = field.garrison(town);
  const PieceId fresh = field.battalion(pose(30, 25, south));
  field.brigade(french, 30, 5);
  field.battalion(pose(30, 10, north, Formation::Assault));
  Script script(field);
  EXPECT_EQ(after_search(script.state, script.state, {}).towns[town].garrison, worn);
  script.state.pieces[worn].hits = 14;
  EXPECT_EQ(after_search(script.state, script.state, {}).towns[town].garrison, fresh);
}

}  // namespace
}  // namespace leeward::battle::test
