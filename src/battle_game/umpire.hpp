// Puts actions to the rules.
#pragma once

#include "battle_game/action.hpp"

namespace leeward::battle_game {

// An objection, with the rules' figures where it has any.
std::string reason_for(Objection objection, const battle::State& state);

// Applies an action's steps. Throws BadInput, naming the piece, at the first that is not legal, and the state is then
// as it was.
void carry_out(const Action& action, battle::State& state, std::vector<battle::Event>& events);

// Throws BadInput if a side may not give this standing order.
void check_order(const Action& action, const battle::State& state, Side side);

}  // namespace leeward::battle_game
