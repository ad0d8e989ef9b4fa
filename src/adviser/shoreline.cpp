#include "adviser/shoreline.hpp"

#include <algorithm>

namespace leeward::adviser {
namespace {

constexpr double narrowest_band = 0.002;
constexpr Miles well_away = Miles::whole(40);
// Beaches lie closer together than a coloured line needs.
constexpr std::size_t beaches_to_a_point = 5;

std::vector<Band> empty_bands(std::span<const double> chances) {
  double least = 1;
  double most = -1;
  for (const double chance : chances) {
    if (chance < 0) continue;
    least = std::min(least, chance);
    most = std::max(most, chance);
  }
  if (most < 0) return {};
  const auto count = std::clamp<std::size_t>(static_cast<std::size_t>((most - least) / narrowest_band), 1, most_bands);
  const auto edge = [&](std::size_t index) {
    return index == count ? most : least + ((most - least) * static_cast<double>(index) / static_cast<double>(count));
  };
  std::vector<Band> bands;
  bands.reserve(count);
  for (std::size_t index = 0; index < count; ++index) bands.push_back({edge(index), edge(index + 1)});
  return bands;
}

}  // namespace

std::vector<Band> bands_of(const geo::Coast& coast, std::span<const double> chances) {
  std::vector<Band> bands = empty_bands(chances);
  const auto band_of = [&](std::size_t beach) {
    if (chances[beach] < 0) return bands.end();
    return std::find_if(bands.begin(), bands.end(), [&](const Band& band) { return chances[beach] <= band.most; });
  };
  const auto beaches = coast.beaches();
  std::vector<geo::Point> line;
  for (std::size_t beach = 0, run = 0; beach < beaches.size(); ++beach) {
    const auto band = band_of(beach);
    if (band == bands.end()) continue;
    const geo::BeachId next = coast.next_beach(static_cast<geo::BeachId>(beach), geo::Direction::Anticlockwise);
    if (run++ % beaches_to_a_point == 0) line.push_back(beaches[beach].at);
    if (next == beach + 1 && band_of(next) == band) continue;
    line.push_back(beaches[next].at);
    band->lines.push_back(line);
    line.clear();
    run = 0;
  }
  return bands;
}

std::vector<geo::BeachId> best_beaches(const geo::Coast& coast, std::span<const double> chances, std::size_t wanted) {
  const auto beaches = coast.beaches();
  std::vector<double> left(chances.begin(), chances.end());
  std::vector<geo::BeachId> found;
  while (found.size() < wanted) {
    const auto best = std::max_element(left.begin(), left.end());
    if (best == left.end() || *best < 0) break;
    found.push_back(static_cast<geo::BeachId>(best - left.begin()));
    for (std::size_t beach = 0; beach < left.size(); ++beach) {
      if (geo::within(beaches[beach].at, beaches[found.back()].at, well_away)) left[beach] = -1;
    }
  }
  return found;
}

}  // namespace leeward::adviser
