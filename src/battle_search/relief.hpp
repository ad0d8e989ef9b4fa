// A worn garrison gives up its town to a fresher battalion.
#pragma once

#include "battle_ai/marshal.hpp"
#include "battle_ai/plan.hpp"

namespace leeward::battle_search {

// Only where the enemy could charge in his next move, and for a battalion with `margin` more dice.
void relieve_garrisons(battle_ai::Marshal& marshal, const battle_ai::Plan& plan, double margin);

}  // namespace leeward::battle_search
