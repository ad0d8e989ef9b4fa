// A chance for every beach, reduced to what a chart can show.
#pragma once

#include <span>
#include <vector>

#include "geo/coast.hpp"

namespace leeward::adviser {

inline constexpr std::size_t most_bands = 5;

struct Band {
  double least = 0;
  double most = 0;
  std::vector<std::vector<geo::Point>> lines{};
};

// Equal steps from the worst beach to the best, and fewer of them if they would be too close to tell apart.
// A beach that cannot be landed on has a negative chance, and is left out.
std::vector<Band> bands_of(const geo::Coast& coast, std::span<const double> chances);

// The best beach, then the best that is well away from it, and so on.
std::vector<geo::BeachId> best_beaches(const geo::Coast& coast, std::span<const double> chances, std::size_t wanted);

}  // namespace leeward::adviser
