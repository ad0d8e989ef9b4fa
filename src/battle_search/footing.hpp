// The move of a battalion that is near the enemy and is not to charge. It weighs a few dozen places to stand.
#pragma once

#include "battle_ai/marshal.hpp"
#include "battle_search/situation.hpp"

namespace leeward::battle_search {

// False, with no order given, if no enemy is near or it has nowhere to stand.
bool find_footing(battle_ai::Marshal& marshal, Front& front, const Footing& weights, const Posting& posting);

}  // namespace leeward::battle_search
