// Changes to a ruleset, from a scenario's `house_rules` and from a request's `rule`.
#pragma once

#include "document/reader.hpp"

namespace leeward::layering {

// An empty table if the scenario has none.
document::Node take_house_rules(document::Node& scenario);

// The ruleset's title owns up to any change but one to `length_key`, which only says how long the game is.
void change_rules(document::Node& rules, const document::Node& house_rules, const document::Field& changes,
                  const std::string& length_key);

}  // namespace leeward::layering
