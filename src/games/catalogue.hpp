#pragma once

#include <string_view>

#include "document/json.hpp"

namespace leeward::games {

std::string_view version();

// The built-in scenarios, rulesets and opponents: the campaign's, and under `battles` the battle's.
Json catalogue();

// For the start page, before there is a game.
Json usual_chart();
// Of either game: "hard", "battle-standard".
Json rule_book_of(std::string_view ruleset);

}  // namespace leeward::games
