// The schemes that are worth trying, the likeliest first.
#pragma once

#include <vector>

#include "battle_search/names.hpp"

namespace leeward::battle_search {

// For a side that has only to keep what it holds: which towns to garrison, and where its brigades stand.
std::vector<Scheme> defences(const State& view);

// Each differs from `scheme` in one thing: a brigade's objective or boldness, or the whole army's.
std::vector<Scheme> variations(const State& view, const Scheme& scheme);

}  // namespace leeward::battle_search
