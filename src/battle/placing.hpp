// Where a piece may stand.
#pragma once

#include "battle/state.hpp"

namespace leeward::battle {

inline constexpr Objection off_the_table = "that is off the table";

// To the hundredth below, though not for a rounding error.
inline Inches measured(double hundredths) { return {static_cast<std::int32_t>(hundredths + 1e-6)}; }
// Between the nearest edges.
inline Inches distance(const Box& a, const Box& b) { return measured(tabletop::gap(a, b)); }
inline Inches distance(const State& state, PieceId a, PieceId b) {
  return distance(state.footprint(a), state.footprint(b));
}

inline bool inside(const Bounds& area, const Box& box) { return area.grown(1e-6).contains(box.bounds()); }

// It must be on the table, and on no unit or town. A unit may stand on a brigadier, who gives way.
Objection standing_objection(const State& state, PieceId piece, const Pose& pose);
// Whether it would be at least the stand-off from every enemy unit.
bool stands_off(const State& state, PieceId piece, const Pose& pose);

// Puts a piece down, takes any town that it enters, and has brigadiers give way.
void put(State& state, PieceId piece, const Pose& pose, Going how, Report report);
// A town passes to the side of its garrison, if it has one.
void occupy(State& state, TownId town, Report report);

}  // namespace leeward::battle
