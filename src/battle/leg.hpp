// One straight leg of a move: what it costs, what it crosses, and whether it is allowed.
#pragma once

#include "battle/state.hpp"

namespace leeward::battle {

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
// The same for a unit that goes straight from one footprint to another, on no road.
Obstacles rough_ground_between(const Scenario& scenario, const Box& from, const Box& to);

// For a leg, or in deployment a placing. Empty when it is legal.
Objection move_objection(const State& state, const Move& move);

}  // namespace leeward::battle
