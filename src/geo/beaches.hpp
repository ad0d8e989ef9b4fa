// The beaches of a chart, and finding them by place.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "geo/polygon.hpp"
#include "geo/survey.hpp"

namespace leeward::geo {

// The beaches from `first` up to but not including `end`.
struct BeachRange {
  BeachId first = 0;
  BeachId end = 0;
};

class Beaches {
 public:
  // Lines one outline. Every corner is a beach, and the first corner is the first beach.
  BeachRange line(const Polygon& land, LandmassId id, const SurveyedLandmass& surveyed);

  std::span<const Beach> all() const { return beaches_; }
  std::span<const Beach> in(BeachRange range) const { return all().subspan(range.first, range.end - range.first); }
  BeachId next(BeachId beach, Direction direction) const;
  // The range must be of whole outlines. Of beaches equally near, the first.
  BeachId nearest(Point point, BeachRange range) const;
  std::vector<BeachId> around(Point point, Miles distance) const;

 private:
  // A few neighbouring beaches of one outline, which a search can skip together.
  struct Stretch {
    BeachRange range;
    Box box;
  };

  void mark_regions(BeachRange outline, std::span<const RegionBoundary> boundaries);

  std::vector<Beach> beaches_;
  std::vector<BeachRange> outlines_;
  std::vector<Stretch> stretches_;
};

}  // namespace leeward::geo
