// Picks out the one thing in some orders that matters most.
#pragma once

#include "battle_search/playout.hpp"
#include "battle_search/reason.hpp"

namespace leeward::battle_search {

// All but the outlook.
Reason explain(const State& view, const Candidate& chosen);

}  // namespace leeward::battle_search
