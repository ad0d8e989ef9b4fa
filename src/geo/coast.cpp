#include "geo/coast.hpp"

#include <algorithm>
#include <limits>
#include <stdexcept>
#include <utility>

#include "geo/beaches.hpp"
#include "geo/overland.hpp"
#include "geo/pilot.hpp"
#include "geo/polygon.hpp"
#include "geo/reach.hpp"
#include "geo/smoothed_coast.hpp"
#include "geo/survey.hpp"

namespace leeward::geo {
namespace {

std::vector<Landmass> landmasses_of(const CoastSurvey& survey) {
  std::vector<Landmass> landmasses;
  bool has_mainland = false;
  for (const SurveyedLandmass& surveyed : survey.landmasses) {
    const Landmass& landmass = landmasses.emplace_back(surveyed.landmass);
    const bool mainland = landmass.kind == LandKind::Mainland;
    if (landmass.outlines.empty() || (mainland && landmass.outlines.size() > 1)) {
      throw std::invalid_argument("The number of outlines is wrong for " + landmass.name + ".");
    }
    has_mainland = has_mainland || mainland;
  }
  if (!has_mainland || landmasses.size() > std::numeric_limits<LandmassId>::max()) {
    throw std::invalid_argument("A coast needs a mainland, and at most 255 landmasses.");
  }
  return landmasses;
}

}  // namespace

struct Coast::Parts {
  // What is worked out about a landmass. It is empty for one where nobody can land.
  struct Ground {
    std::vector<Polygon> polygons;
    BeachRange beaches;
    std::optional<SmoothedCoast> smoothed;  // Mainlands only.
    BeachId opposite_shore = 0;             // Small islands only.
  };

  explicit Parts(const CoastSurvey& survey) : landmasses(landmasses_of(survey)), pilot(landmasses) {
    for (const SurveyedLandmass& surveyed : survey.landmasses) {
      grounds.push_back(lay_out(static_cast<LandmassId>(grounds.size()), surveyed));
    }
    for (std::size_t id = 0; id < grounds.size(); ++id) {
      if (landmasses[id].kind == LandKind::SmallIsland) grounds[id].opposite_shore = narrowest_crossing(grounds[id]);
    }
  }

  Ground lay_out(LandmassId id, const SurveyedLandmass& surveyed) {
    const Landmass& landmass = landmasses[id];
    Ground ground;
    if (landmass.kind != LandKind::Mainland && landmass.kind != LandKind::SmallIsland) return ground;
    ground.beaches.first = static_cast<BeachId>(beaches.all().size());
    for (const auto& outline : landmass.outlines) {
      ground.beaches.end = beaches.line(ground.polygons.emplace_back(outline), id, surveyed).end;
    }
    if (landmass.kind == LandKind::Mainland) {
      ground.smoothed.emplace(landmass.outlines[0], surveyed.estuaries, beaches.in(ground.beaches));
    }
    return ground;
  }

  BeachId nearest_mainland_beach(Point point) const {
    BeachId best = 0;
    std::int64_t bound = std::numeric_limits<std::int64_t>::max();
    for (const Ground& ground : grounds) {
      if (!ground.smoothed) continue;
      const BeachId beach = beaches.nearest(point, ground.beaches);
      const std::int64_t squared = squared_distance(point, beaches.all()[beach].at);
      if (squared >= bound) continue;
      bound = squared;
      best = beach;
    }
    return best;
  }

  BeachId narrowest_crossing(const Ground& island) const {
    BeachId best = 0;
    double narrowest = std::numeric_limits<double>::infinity();
    Point sounded;
    double sounding = 0;
    for (const Beach& beach : beaches.in(island.beaches)) {
      // A beach cannot be nearer to the mainland than the last one measured, less the way between the two.
      if (sounding - length(sounded, beach.at) > narrowest) continue;
      const BeachId opposite = nearest_mainland_beach(beach.at);
      sounded = beach.at;
      sounding = length(beach.at, beaches.all()[opposite].at);
      if (sounding >= narrowest) continue;
      narrowest = sounding;
      best = opposite;
    }
    return best;
  }

  const Polygon& mainland(LandmassId id) const { return grounds[id].polygons.front(); }

  std::vector<Landmass> landmasses;
  Pilot pilot;
  Beaches beaches;
  std::vector<Ground> grounds;
};

Coast::Coast(const CoastSurvey& survey)
    : parts_(std::make_unique<const Parts>(survey)), landmasses_(parts_->landmasses), beaches_(parts_->beaches.all()) {}

Coast::~Coast() = default;

std::optional<LandmassId> Coast::landmass_at(Point point) const {
  for (std::size_t id = 0; id < parts_->grounds.size(); ++id) {
    for (const Polygon& polygon : parts_->grounds[id].polygons) {
      if (polygon.contains(point)) return static_cast<LandmassId>(id);
    }
  }
  return std::nullopt;
}

BeachId Coast::nearest_beach(Point point) const {
  return parts_->beaches.nearest(point, {0, static_cast<BeachId>(beaches().size())});
}

BeachId Coast::nearest_beach(Point point, LandmassId landmass) const {
  return parts_->beaches.nearest(point, parts_->grounds[landmass].beaches);
}

BeachId Coast::nearest_mainland_beach(Point point) const { return parts_->nearest_mainland_beach(point); }

std::vector<BeachId> Coast::beaches_within(Point point, Miles distance) const {
  return parts_->beaches.around(point, distance);
}

BeachId Coast::next_beach(BeachId beach, Direction direction) const { return parts_->beaches.next(beach, direction); }

BeachId Coast::along_coast(BeachId mainland_beach, Direction direction, Miles distance) const {
  const Parts::Ground& ground = parts_->grounds[beaches()[mainland_beach].landmass];
  if (!ground.smoothed) throw std::invalid_argument("Only a mainland has a smoothed coast.");
  const BeachId first = ground.beaches.first;
  return static_cast<BeachId>(first + ground.smoothed->along(mainland_beach - first, direction, distance));
}

BeachId Coast::opposite_shore(LandmassId small_island) const { return parts_->grounds[small_island].opposite_shore; }

Miles Coast::overland(LandmassId mainland, Point from, Point to) const {
  return shortest_distance(parts_->mainland(mainland), from, to);
}

Point Coast::toward(LandmassId mainland, Point from, Point to, Miles distance) const {
  return along_shortest_way(parts_->mainland(mainland), from, to, distance);
}

std::vector<Point> Coast::road(LandmassId mainland, Point from, Point to) const {
  return shortest_way(parts_->mainland(mainland), from, to);
}

std::vector<Point> Coast::reach(LandmassId mainland, Point from, Miles distance) const {
  return reach_outline(parts_->mainland(mainland), from, distance);
}

std::vector<Point> Coast::sea_course(Point from, Point to) const { return parts_->pilot.course(from, to); }

}  // namespace leeward::geo
