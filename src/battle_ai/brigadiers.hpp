// Where a brigadier does most good: each inch from a unit takes one from its morale.
#pragma once

#include "battle_ai/marshal.hpp"

namespace leeward::battle_ai {

// Call once his units have their orders.
void move_brigadier(Marshal& marshal, BrigadeId brigade);

}  // namespace leeward::battle_ai
