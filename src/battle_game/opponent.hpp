#pragma once

#include "battle_game/action.hpp"
#include "battle_game/commander.hpp"

namespace leeward::battle_game {

// What a computer player does next, from its own view, as one action.
Action action_of_opponent(std::string_view name, battle::State view, Generator& generator,
                          const session::Effort& effort = {});

// What the search would do in the place of the side whose view this is, and why: a Hint of web/src/api/battle.ts.
Json hint_json(const battle::State& view, Generator& generator, const session::Effort& effort);
// Where each piece that an action moves would end.
Json stances_after(const Action& action, const battle::Scenario& scenario);

}  // namespace leeward::battle_game
