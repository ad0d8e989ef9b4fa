// Has the computer play on a test's table, with every step checked against the rules.
#pragma once

#include "battle/field.hpp"
#include "battle_ai/playout.hpp"
#include "sample.hpp"

namespace leeward::battle::test {

inline constexpr battle_ai::Player steady = battle_ai::play_steadily;
inline constexpr battle_ai::Player at_random = battle_ai::play_at_random;

// Takes one set of steady's orders.
void advise(Script& script, std::uint64_t seed = 0);
// Steady's whole movement phase, in which every roll for rough ground succeeds. The End card then stops the fire.
void steady_moves(Script& script);

// Throws at the first step that is not legal.
State checked_battle(const Scenario& scenario, BySide<battle_ai::Player> players, std::uint64_t seed,
                     Report report = {});
// The percentage of the battles with seeds from 0 that a side wins.
double wins_of(Side side, const Scenario& scenario, BySide<battle_ai::Player> players, int battles);

double inches_between(const State& state, PieceId a, PieceId b);

}  // namespace leeward::battle::test
