// The land and sea of a chart: where troops can land, and how far apart places are by road.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "geo/point.hpp"

namespace leeward::geo {

using LandmassId = std::uint8_t;
using BeachId = std::uint16_t;

// The continent and scenery (rocks too small to matter) are drawn and sailed round, and have no beaches.
enum class LandKind : std::uint8_t { Mainland, SmallIsland, Continent, Scenery };
enum class Region : std::uint8_t { South, West, Scotland };
enum class Direction : std::uint8_t { Anticlockwise, Clockwise };

struct Landmass {
  std::string name;  // As it reads inside a sentence: "Ireland", "the Isle of Wight".
  LandKind kind = LandKind::Scenery;
  // Anticlockwise. A mainland has one; a small island may be a group, as Orkney is.
  std::vector<std::vector<Point>> outlines;
};

// A place where boats can land. Beaches line every shore at most half a mile apart, each one on its landmass.
struct Beach {
  Point at;
  LandmassId landmass = 0;
  Region region = Region::West;
};

struct CoastSurvey;

// Immutable, and safe to share between threads.
class Coast {
 public:
  explicit Coast(const CoastSurvey& survey);
  Coast(const Coast&) = delete;
  Coast& operator=(const Coast&) = delete;
  ~Coast();

  std::span<const Landmass> landmasses() const { return landmasses_; }
  // The mainland or small island under a point, its shore included.
  std::optional<LandmassId> landmass_at(Point point) const;

  // Outline by outline, anticlockwise. No two are at the same point.
  std::span<const Beach> beaches() const { return beaches_; }
  BeachId nearest_beach(Point point) const;
  BeachId nearest_beach(Point point, LandmassId landmass) const;
  BeachId nearest_mainland_beach(Point point) const;
  // As the crow flies, in order.
  std::vector<BeachId> beaches_within(Point point, Miles distance) const;
  // The neighbouring beach on the same outline.
  BeachId next_beach(BeachId beach, Direction direction) const;
  // The beach this far along a mainland's smoothed coast, which cuts across lochs and creeks.
  BeachId along_coast(BeachId mainland_beach, Direction direction, Miles distance) const;
  // The mainland beach at the narrowest crossing from a small island.
  BeachId opposite_shore(LandmassId small_island) const;

  // These take points on the given mainland. The first two allocate nothing.
  Miles overland(LandmassId mainland, Point from, Point to) const;
  // The furthest point of the shortest way that is on land and no more than `distance` overland from `from`.
  Point toward(LandmassId mainland, Point from, Point to, Miles distance) const;
  std::vector<Point> road(LandmassId mainland, Point from, Point to) const;
  // The outline of all the land within a march.
  std::vector<Point> reach(LandmassId mainland, Point from, Miles distance) const;

  // A course by sea between two places on or near any shore. It is for drawing, and decides no rule.
  // It starts at `from` and ends at `to`, so its first and last legs may be on land.
  std::vector<Point> sea_course(Point from, Point to) const;

 private:
  struct Parts;
  std::unique_ptr<const Parts> parts_;
  // Views of the parts, which the rules consult at almost every step.
  std::span<const Landmass> landmasses_;
  std::span<const Beach> beaches_;
};

}  // namespace leeward::geo
