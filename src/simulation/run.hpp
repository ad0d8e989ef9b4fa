// Spreads numbered games over threads. A game depends only on the seed and its number, so the tally cannot depend on
// who plays which.
#pragma once

#include <cstdint>
#include <functional>

#include "simulation/tally.hpp"

namespace leeward::simulation {

// The games from `first` up to but not including `end`.
struct GameRange {
  std::uint64_t first = 0;
  std::uint64_t end = 0;

  std::uint64_t size() const { return end - first; }
};

// One of `parts` nearly equal ranges that together hold all the games. Parts count from 1.
GameRange shard_of(std::uint64_t games, std::uint64_t part, std::uint64_t parts);

// Plays the game with this number, and counts it. Each thread has its own copy.
using Match = std::function<void(std::uint64_t game, Tally& tally)>;

// Told about ten times a second, on the calling thread, how many games are done. It returns whether to go on.
using Progress = std::function<bool(std::uint64_t done)>;

// The processors that this program is allowed to use.
unsigned available_threads();

// If it is told to stop, the tally is of the games finished by then. What a match throws stops all, and is rethrown.
Tally run(const Match& match, GameRange games, unsigned threads, const Progress& progress = {});

}  // namespace leeward::simulation
