#pragma once

#include "battle/scenario.hpp"
#include "document/json.hpp"

namespace leeward::battle_narration {

// From data/text/battle-rule-book.toml, with this scenario's own figures.
Json rule_book(const battle::Scenario& scenario);

Json rule_switches(const battle::Rules& rules);

}  // namespace leeward::battle_narration
