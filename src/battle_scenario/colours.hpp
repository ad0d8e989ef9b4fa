// The colour that tells a brigade from its neighbours, as "#rrggbb".
#pragma once

#include "battle_scenario/fields.hpp"

namespace leeward::battle_scenario {

// A name such as "yellow", or "#rrggbb".
std::string read_colour(const Field& field);
// For a side's brigades in turn, counting from 0.
std::string usual_colour(Side side, std::size_t rank);

}  // namespace leeward::battle_scenario
