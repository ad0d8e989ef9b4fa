// The tests at the end of a fire phase.
#pragma once

#include "battle/state.hpp"

namespace leeward::battle {

// As it would test now.
MoraleTerms morale_of(const State& state, PieceId unit);

// Tests each unit that was hit, stopping where a die is needed, and then begins the combat phase.
void test_morale_on(State& state, Report report);
void resolve_morale(State& state, int die, Report report);

}  // namespace leeward::battle
