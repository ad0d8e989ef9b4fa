// Crossing off boxes.
#pragma once

#include "battle/state.hpp"

namespace leeward::battle {

// One hit. A critical box costs the brigadier one too, and a unit with none left is removed.
void cross_off(State& state, PieceId unit, Report report);

void lose(State& state, PieceId unit, Loss cause, Report report);

}  // namespace leeward::battle
