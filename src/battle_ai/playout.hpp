// A battle played on by two computer players, with no record or chronicle. For tests and benchmarks.
#pragma once

#include <cstdint>

#include "battle_ai/opponents.hpp"

namespace leeward::battle_ai {

using Player = Orders (*)(const battle::State&, Generator&);

inline Orders orders_of(Player player, const battle::State& state, Side side, Generator& generator) {
  return player(state.view(side), generator);
}

// Plays until the battle is over or `stop(state)` holds, which is asked before each roll and each set of orders.
// `watch(state, step)` sees every step just before it is applied. The steps are not checked here.
template <typename Watch, typename Stop>
void play_until(battle::State& state, BySide<Player> players, std::uint64_t seed, const Watch& watch, const Stop& stop,
                battle::Report report = {}) {
  Generator dice(seed, Stream::Dice, 0);
  Generator whim(seed, Stream::Opponent, 0);
  const auto take = [&](const battle::Step& step) {
    watch(static_cast<const battle::State&>(state), step);
    state.apply(step, report);
  };
  while (state.stage != battle::Stage::Over && !stop(static_cast<const battle::State&>(state))) {
    if (const Seat side = side_of(state.to_act())) {
      for (const battle::Step& step : orders_of(players[*side], state, *side, whim)) take(step);
    } else if (state.stage == battle::Stage::DrawCard) {
      take(draw_outcome(state, dice));
    } else {
      const battle::Roll roll = state.roll();
      take(battle::Chance{static_cast<std::uint8_t>(roll.lowest + static_cast<int>(dice.below(roll.faces)))});
    }
  }
}

template <typename Watch>
battle::State play_out(battle::State state, BySide<Player> players, std::uint64_t seed, const Watch& watch,
                       battle::Report report = {}) {
  play_until(state, players, seed, watch, [](const battle::State&) { return false; }, report);
  return state;
}

inline battle::State play_out(const battle::State& state, BySide<Player> players, std::uint64_t seed) {
  return play_out(state, players, seed, [](const battle::State&, const battle::Step&) {});
}

}  // namespace leeward::battle_ai
