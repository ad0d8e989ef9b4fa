#pragma once

#include <string>

#include "battle/scenario.hpp"
#include "document/json.hpp"

namespace leeward::games {

// The built-in battles, with their rulesets and opponents.
Json battle_catalogue();

// "16 battalions and 2 batteries"
std::string forces_of(const battle::Scenario& scenario, Side side);

}  // namespace leeward::games
