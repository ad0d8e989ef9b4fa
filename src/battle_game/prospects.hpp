// What a move would mean, for someone who is still dragging.
#pragma once

#include "battle/state.hpp"
#include "document/json.hpp"

namespace leeward::battle_game {

// As the table would be, with the best of luck.
battle::State after_moves(const battle::State& state, const battle::Moves& moves);

// `after` is from `after_moves`.
Json prospects(const battle::State& state, const battle::State& after, const battle::Moves& moves);

}  // namespace leeward::battle_game
