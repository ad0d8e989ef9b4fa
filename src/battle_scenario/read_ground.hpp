// The table and what is on it before the armies come.
#pragma once

#include "battle_scenario/fields.hpp"

namespace leeward::battle_scenario {

// Reads the table, the towns and the terrain, once the attacker is known. Gives the towns' entries, in order of id.
// A table that cannot be read is taken to be the largest, so that nothing is blamed for lying off it.
std::vector<Field> read_ground(const Field& file, Inches usual_town, battle::Scenario& scenario);

// By its name. `no_town` if there is none.
battle::TownId read_town(const Field& name, const battle::Scenario& scenario);

}  // namespace leeward::battle_scenario
