// How units shift in a melee. The stand-off does not apply, but none ends on another.
#pragma once

#include "battle/state.hpp"

namespace leeward::battle {

// A garrison fights from its town's edge.
void close_to_contact(State& state, PieceId unit, PieceId target, Report report);
// Back to the stand-off.
void recoil(State& state, PieceId unit, const Box& defender, Report report);
// Into the town, or as near to the place as there is room.
void advance_to(State& state, PieceId unit, const Pose& ground, Report report);

}  // namespace leeward::battle
