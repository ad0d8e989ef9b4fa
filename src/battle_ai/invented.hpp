// Battles made up by lot, for rating opponents on ground that they do not know.
#pragma once

#include <cstdint>

#include "battle/scenario.hpp"

namespace leeward::battle_ai {

// Any size of table, either side attacking from any edge, towns held or open, and woods, hills, a stream and a road.
// The model lends its rules and data sheets. It must have a battery and a battalion of the line, as Ampton has.
battle::Scenario invented_battle(const battle::Scenario& model, std::uint64_t seed);

}  // namespace leeward::battle_ai
