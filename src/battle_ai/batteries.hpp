// The move of a battery.
#pragma once

#include "battle_ai/marshal.hpp"

namespace leeward::battle_ai {

// `objective` is its brigade's, or no_town.
void move_battery(Marshal& marshal, PieceId battery, TownId objective);

}  // namespace leeward::battle_ai
