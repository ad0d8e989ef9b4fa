#include "geo/beaches.hpp"

#include <algorithm>
#include <limits>
#include <stdexcept>

namespace leeward::geo {
namespace {

// Half a mile, less what moving two neighbours on to dry land can add.
constexpr double beach_spacing = 47;
constexpr int beaches_per_stretch = 96;

}  // namespace

BeachRange Beaches::line(const Polygon& land, LandmassId id, const SurveyedLandmass& surveyed) {
  const auto first = static_cast<BeachId>(beaches_.size());
  const auto corners = land.corners();
  for (std::size_t i = 0; i < corners.size(); ++i) {
    const Point from = corners[i];
    const Point to = corners[(i + 1) % corners.size()];
    const int steps = static_cast<int>(std::ceil(length(from, to) / beach_spacing));
    for (int step = 0; step < steps; ++step) {
      const auto at = land.point_near(between(vec(from), vec(to), static_cast<double>(step) / steps));
      if (at) beaches_.push_back({*at, id, surveyed.region});
    }
  }
  if (beaches_.size() > std::numeric_limits<BeachId>::max()) throw std::invalid_argument("The coast is too long.");

  const BeachRange outline{first, static_cast<BeachId>(beaches_.size())};
  outlines_.push_back(outline);
  for (BeachId beach = outline.first; beach < outline.end; ++beach) {
    if ((beach - outline.first) % beaches_per_stretch == 0) stretches_.push_back({{beach, beach}, {}});
    ++stretches_.back().range.end;
    stretches_.back().box.include(beaches_[beach].at);
  }
  mark_regions(outline, surveyed.boundaries);
  return outline;
}

void Beaches::mark_regions(BeachRange outline, std::span<const RegionBoundary> boundaries) {
  for (std::size_t i = 0; i < boundaries.size(); ++i) {
    const BeachId end = nearest(boundaries[(i + 1) % boundaries.size()].at, outline);
    BeachId beach = nearest(boundaries[i].at, outline);
    do {
      beaches_[beach].region = boundaries[i].region;
      beach = next(beach, Direction::Anticlockwise);
    } while (beach != end);
  }
}

BeachId Beaches::next(BeachId beach, Direction direction) const {
  const BeachRange outline =
      *std::partition_point(outlines_.begin(), outlines_.end(), [&](BeachRange range) { return range.end <= beach; });
  const int count = outline.end - outline.first;
  const int step = direction == Direction::Anticlockwise ? 1 : count - 1;
  return static_cast<BeachId>(outline.first + (beach - outline.first + step) % count);
}

BeachId Beaches::nearest(Point point, BeachRange range) const {
  const auto stretch_from = [&](BeachId beach) {
    return std::partition_point(stretches_.begin(), stretches_.end(),
                                [&](const Stretch& stretch) { return stretch.range.first < beach; });
  };
  const auto begin = stretch_from(range.first);
  const auto end = stretch_from(range.end);

  // One beach of each stretch gives a bound that rules out nearly all the others.
  std::int64_t bound = std::numeric_limits<std::int64_t>::max();
  for (auto stretch = begin; stretch != end; ++stretch) {
    bound = std::min(bound, squared_distance(point, beaches_[stretch->range.first].at) + 1);
  }
  BeachId best = range.first;
  for (auto stretch = begin; stretch != end; ++stretch) {
    if (squared_distance(point, stretch->box.nearest_to(point)) >= bound) continue;
    for (BeachId beach = stretch->range.first; beach < stretch->range.end; ++beach) {
      const std::int64_t squared = squared_distance(point, beaches_[beach].at);
      if (squared >= bound) continue;
      bound = squared;
      best = beach;
    }
  }
  return best;
}

std::vector<BeachId> Beaches::around(Point point, Miles distance) const {
  std::vector<BeachId> found;
  for (const Stretch& stretch : stretches_) {
    if (!within(point, stretch.box.nearest_to(point), distance)) continue;
    for (BeachId beach = stretch.range.first; beach < stretch.range.end; ++beach) {
      if (within(point, beaches_[beach].at, distance)) found.push_back(beach);
    }
  }
  return found;
}

}  // namespace leeward::geo
