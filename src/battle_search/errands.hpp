// Who walks into the empty towns.
#pragma once

#include <vector>

#include "battle_search/names.hpp"
#include "battle_search/weights.hpp"

namespace leeward::battle_search {

// Whether a town of this side's can do without a garrison for now.
bool is_quiet(const State& state, const Judgement& judgement, TownId town);

// For each piece, the town that it is sent to, or no_town.
std::vector<TownId> errands_of(const State& state, const Judgement& judgement);

}  // namespace leeward::battle_search
