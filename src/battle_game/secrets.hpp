// What one side knows and the other does not.
#pragma once

#include "battle/state.hpp"
#include "battle_narration/log.hpp"

namespace leeward::battle_game {

using battle_narration::Privy;

inline Privy privy_of(Seat seat) { return {seat == Side::French, seat == Side::British}; }

inline bool is_marching(const battle::State& state, const battle::Brigade& brigade) {
  return state.pieces[brigade.brigadier].where == battle::Whereabouts::Marching;
}

inline bool knows_of(const battle::State& state, Privy privy, const battle::Brigade& brigade) {
  return privy[brigade.side] || !is_marching(state, brigade);
}

inline bool knows_of(const battle::State& state, Privy privy, battle::PieceId piece) {
  return knows_of(state, privy, state.scenario->brigades[state.profile(piece).brigade]);
}

// The side whose secret the next step is, if it is anybody's.
inline std::optional<Side> next_step_secret_of(const battle::State& state) {
  using battle::Stage;
  if (state.stage == Stage::ChooseRoute || state.stage == Stage::FlankMarch) {
    return state.scenario->brigades[state.brigade].side;
  }
  return std::nullopt;
}

}  // namespace leeward::battle_game
