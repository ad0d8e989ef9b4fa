#pragma once

#include "battle_scenario/read_sheets.hpp"

namespace leeward::battle_scenario {

// The rules of play, and what a scenario has from its ruleset unless it says otherwise.
struct Ruleset {
  battle::Rules rules;
  int usual_stands = 0;
  Inches usual_town;
  Grades grades;
};

// From a flattened ruleset.
Ruleset read_ruleset(const Field& file);

}  // namespace leeward::battle_scenario
