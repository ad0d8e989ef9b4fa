// What a bot is offered: actions that are legal as they stand, and what else it may put together. See docs/bots.md.
#pragma once

#include <vector>

#include "battle/state.hpp"
#include "document/json.hpp"

namespace leeward::battle_game {

// A side must be deciding. Every action uses something up, so a bot that always takes one comes to the battle's end.
Json offers(const battle::State& view);

// A roll must be wanted. Cards that read alike are one outcome.
std::vector<Outcome<Json>> outcomes_of(const battle::State& state);

}  // namespace leeward::battle_game
