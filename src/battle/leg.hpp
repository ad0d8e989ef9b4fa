// One straight leg of a move: what it costs, what it crosses, and whether it is allowed.
#pragma once

#include <span>

#include "battle/state.hpp"

namespace leeward::battle {

inline constexpr Objection too_far = "that is further than it can move";
inline constexpr Objection too_close = "only a charge may go that close to an enemy";

// A whole move for such a piece.
Inches full_allowance(const Rules& rules, Kind kind);

// Whether it has anything left to move with, or may be deployed.
bool may_move(const State& state, PieceId piece);

// Where a change of formation leaves a battalion: its front centre stays put.
Pose reformed(const State& state, PieceId piece, Formation formation);

// What a leg takes from the allowance: the furthest that a corner goes, and any change of formation.
// A town is entered by reaching its edge, which ends the move, and is left from its edge in any formation.
Inches cost_of(const State& state, const Move& move);

// The rough features that a leg enters, in the order met.
using Obstacles = FixedList<FeatureId, 16>;
Obstacles rough_ground_on(const State& state, const Move& move);
// The same, were there no road.
Obstacles rough_ground_under(const State& state, const Move& move);
// The same for a unit that goes straight from one footprint to another, on no road.
Obstacles rough_ground_between(const Scenario& scenario, const Box& from, const Box& to);

// Whether ground that a piece sweeps keeps the stand-off from every enemy unit, or gets no nearer to one inside it.
bool keeps_off(const State& state, PieceId piece, std::span<const Vec> swept);
// What can only get worse as a leg lengthens, besides its cost: the table's edge and the stand-off.
Objection path_objection(const State& state, const Move& move);
// Whether this piece may make any leg that ends in this formation or town.
Objection mover_objection(const State& state, const Move& move);

// For a leg, or in deployment a placing. Empty when it is legal.
Objection move_objection(const State& state, const Move& move);

}  // namespace leeward::battle
