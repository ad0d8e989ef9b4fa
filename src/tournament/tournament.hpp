// Every entrant against every other, on every scenario, in pairs of games with the sides swapped.
#pragma once

#include <chrono>
#include <vector>

#include "simulation/run.hpp"
#include "tournament/entrant.hpp"
#include "tournament/ground.hpp"
#include "tournament/ratings.hpp"

namespace leeward::tournament {

struct Tournament {
  static constexpr std::size_t most_entrants = 16;
  static constexpr std::uint64_t most_games = 10'000'000;

  std::vector<Entrant> entrants;
  std::vector<Ground> grounds;
  std::uint64_t pairs = 1;  // For each two entrants, on each scenario.
  std::uint64_t seed = 1;
  std::chrono::seconds patience{60};  // With an outside program, over one decision.

  std::uint64_t games() const;
};

struct Results {
  std::vector<Meeting> meetings;
  std::vector<Rating> ratings;
  std::uint64_t games = 0;  // If it was stopped, those of the pairs that had finished.
};

// Throws BadInput if it cannot be held. The results do not depend on the threads.
Results hold(const Tournament& tournament, unsigned threads, const simulation::Progress& progress = {});

}  // namespace leeward::tournament
