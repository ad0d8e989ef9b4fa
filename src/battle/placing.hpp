// Where a piece may stand.
#pragma once

#include "battle/state.hpp"

namespace leeward::battle {

// Between the nearest edges.
Inches distance(const Box& a, const Box& b);
inline Inches distance(const State& state, PieceId a, PieceId b) {
  return distance(state.footprint(a), state.footprint(b));
}

// It must be on the table, and on no unit or town. A unit may stand on a brigadier, who gives way.
Objection standing_objection(const State& state, PieceId piece, const Pose& pose);
// Whether it would be at least the stand-off from every enemy unit.
bool stands_off(const State& state, PieceId piece, const Pose& pose);

// Puts a piece down, takes any town that it enters, and has brigadiers give way.
void put(State& state, PieceId piece, const Pose& pose, Going how, Report report);

}  // namespace leeward::battle
