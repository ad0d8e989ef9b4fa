// Where a brigadier does most good: each inch from a unit takes one from its morale.
#pragma once

#include <limits>

#include "battle_ai/marshal.hpp"

namespace leeward::battle_ai {

// Call once his units have their orders.
// With a leash, he joins the unit that needs him most rather than stand further than that from them all.
void move_brigadier(Marshal& marshal, BrigadeId brigade, double leash = std::numeric_limits<double>::infinity());

}  // namespace leeward::battle_ai
