// The order of deployment and of the bound's six phases.
#pragma once

#include "battle/state.hpp"

namespace leeward::battle {

void begin_deployment(State& state, Side side, Report report);
// After a route is chosen.
void deploy_on(State& state, Report report);
void end_deployment(State& state, Report report);

void issue_rounds(State& state, int die, Report report);

// After a flank march's roll.
void open_movement(State& state, Report report);

void end_half_bound(State& state, Report report);

}  // namespace leeward::battle
