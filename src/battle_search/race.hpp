// Finds the best of some candidates by successive halving: all are played out with the same luck, the worse half drop
// out, and the rest are played out more.
#pragma once

#include <span>

#include "battle_search/effort.hpp"
#include "battle_search/playout.hpp"

namespace leeward::battle_search {

struct Course {
  int playouts = 0;
  int half_bounds = 0;  // In each.
  std::uint64_t luck = 0;
};

// The first candidate holds the title: it runs to the end, and loses only to a clear lead. Gives the winner's index.
std::size_t race(const State& view, std::span<const Candidate> candidates, const Course& course, Effort& effort);

}  // namespace leeward::battle_search
