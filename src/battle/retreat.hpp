// Falling back, after failed morale or a lost melee.
#pragma once

#include "battle/state.hpp"

namespace leeward::battle {

// Straight away from a point, and facing it. The unit goes on past any place where it cannot stand, and is lost if it
// leaves the table or if enemies block every way.
void fall_back(State& state, PieceId unit, Vec from, Going how, Report report);

}  // namespace leeward::battle
