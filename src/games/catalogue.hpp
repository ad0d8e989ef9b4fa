#pragma once

#include <string_view>

#include "document/json.hpp"

namespace leeward::games {

// The ruleset to suggest for a campaign with a British side.
inline constexpr std::string_view two_sided_ruleset = "contest";

std::string_view version();

// The built-in scenarios, rulesets and opponents: the campaign's, and under `battles` the battle's.
Json catalogue();

// For the start page, before there is a game.
Json usual_chart();
// Of either game: "hard", "battle-standard".
Json rule_book_of(std::string_view ruleset);

}  // namespace leeward::games
