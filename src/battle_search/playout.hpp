// One guess at how the battle would go, were some orders given now.
#pragma once

#include <cstdint>

#include "battle_search/names.hpp"

namespace leeward::battle_search {

struct Candidate {
  Scheme scheme;  // Kept to for the rest of the playout.
  Orders orders;  // What it comes to just now.
};

// To the end of the battle, counting the one that is being played.
int half_bounds_left(const State& view);

// The state when the battle is over, or at the first move after so many half-bounds.
// The side that is to act plays on by its drill, against steady.
State play_on(const State& view, const Candidate& candidate, int half_bounds, std::uint64_t luck);

// From 0 to 1. Unless the battle is over, that side must be to move.
double score_of(const State& state, Side side);

}  // namespace leeward::battle_search
