// What a bot is offered: actions that are legal as they stand, and those that need a place. See docs/bots.md.
#pragma once

#include <vector>

#include "campaign/state.hpp"
#include "document/json.hpp"

namespace leeward::campaign_game {

// A side must be deciding.
Json offers(const campaign::State& view);

// A roll must be wanted.
std::vector<Outcome<Json>> outcomes_of(const campaign::State& state);

}  // namespace leeward::campaign_game
