// The movement phase and the breakthrough: allowances, legs, and the roll to enter rough ground.
#pragma once

#include "battle/state.hpp"

namespace leeward::battle {

void grant_allowances(State& state);
void end_allowances(State& state);

// Each must be legal, were those before it to get through any rough ground.
Objection moves_objection(const State& state, const Moves& moves);

// Makes a legal leg with no roll, and pays for it.
void make_leg(State& state, const Move& move, Report report);

// Makes the moves that are ordered, stopping where a die is needed.
void march_on(State& state, Report report);
Roll rough_roll(const State& state);
void resolve_rough(State& state, int die, Report report);

}  // namespace leeward::battle
