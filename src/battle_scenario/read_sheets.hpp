// The rows of the data sheets.
#pragma once

#include <string>
#include <vector>

#include "battle_scenario/fields.hpp"

namespace leeward::battle_scenario {

struct Grade {
  std::string name;
  battle::Sheet sheet;
  battle::Sheet second_sheet;  // For a brigade's second, fourth and sixth battalions.
};
using Grades = std::vector<Grade>;

// A row replaces any that has its name.
void read_sheets(const Field& sheets, Grades& grades);

}  // namespace leeward::battle_scenario
