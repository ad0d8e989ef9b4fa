// One figure for each entrant, from all the meetings.
#pragma once

#include <vector>

#include "tournament/score.hpp"

namespace leeward::tournament {

struct Meeting {
  std::size_t first = 0;  // Entrants, by their place in the list. The scores are the first's.
  std::size_t second = 0;
  std::vector<Score> by_ground{};

  Score total() const;
};

// On Elo's scale, where a lead of 400 means odds of ten to one. Their mean is 0.
struct Rating {
  double elo = 0;
  double margin = 0;  // Either way, at about 95%.
};

// The Bradley-Terry fit. Every two entrants must have a meeting, though it need hold no games.
std::vector<Rating> ratings(std::size_t entrants, const std::vector<Meeting>& meetings);

}  // namespace leeward::tournament
