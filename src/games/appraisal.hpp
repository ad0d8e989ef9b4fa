// What the campaign's rules add up to, for the odds page. docs/http-api.md gives the keys.
#pragma once

#include <string_view>

#include "document/json.hpp"

namespace leeward::games {

// Every rule of a built-in ruleset, by the dotted key that changes it.
Json changeable_rules(std::string_view ruleset);

// Throws BadInput for a bad request, and background::StillThinking on a thread that must not wait for a solve.
Json appraise(const Json& request);

}  // namespace leeward::games
