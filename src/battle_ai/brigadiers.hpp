// Where a brigadier does most good: each inch from a unit takes one from its morale.
#pragma once

#include <optional>

#include "battle_ai/marshal.hpp"

namespace leeward::battle_ai {

// Call once his units have their orders.
// With a leash, he joins the unit that needs him most rather than stand further than that from them all.
void move_brigadier(Marshal& marshal, BrigadeId brigade, std::optional<double> leash = {});

}  // namespace leeward::battle_ai
