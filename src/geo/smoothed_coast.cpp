#include "geo/smoothed_coast.hpp"

#include <algorithm>
#include <limits>
#include <tuple>

#include "geo/plane.hpp"

namespace leeward::geo {
namespace {

constexpr Miles widest_mouth = Miles::whole(3);
// A beach this near the circuit is on the open coast.
constexpr double open_coast_depth = 50;

// The outline from its southernmost corner, which no inlet can hide, round to that corner again.
std::vector<Point> ring_from_the_south(std::span<const Point> outline) {
  std::vector<Point> ring(outline.begin(), outline.end());
  const auto south = std::min_element(ring.begin(), ring.end(), [](Point a, Point b) { return a.y < b.y; });
  std::rotate(ring.begin(), south, ring.end());
  ring.push_back(ring.front());
  return ring;
}

bool heads_out_to_sea(std::span<const Point> ring, std::size_t corner, Point toward) {
  const Point before = ring[corner == 0 ? ring.size() - 2 : corner - 1];
  const Point after = ring[corner + 1 == ring.size() ? 1 : corner + 1];
  const bool off_shore_behind = turn(before, ring[corner], toward) <= 0;
  const bool off_shore_ahead = turn(ring[corner], after, toward) <= 0;
  const bool headland = turn(before, ring[corner], after) > 0;
  return headland ? off_shore_behind || off_shore_ahead : off_shore_behind && off_shore_ahead;
}

// The corners that no cut may pass, in order.
std::vector<std::size_t> ports_of_call(std::span<const Point> ring, std::span<const Point> estuaries) {
  std::vector<std::size_t> calls{ring.size() - 1};
  for (const Point estuary : estuaries) calls.push_back(index_of_nearest(ring, estuary));
  std::sort(calls.begin(), calls.end());
  return calls;
}

std::vector<Point> shortest_circuit(std::span<const Point> outline, std::span<const Point> estuaries) {
  const std::vector<Point> ring = ring_from_the_south(outline);
  const std::vector<std::size_t> calls = ports_of_call(ring, estuaries);
  std::vector<double> shore_run(ring.size());
  std::vector<std::int64_t> swept_area(ring.size());
  for (std::size_t i = 1; i < ring.size(); ++i) {
    shore_run[i] = shore_run[i - 1] + length(ring[i - 1], ring[i]);
    swept_area[i] = swept_area[i - 1] + turn({}, ring[i - 1], ring[i]);
  }
  // The shore that a cut leaves out must run clockwise, round water. Otherwise the cut is through an isthmus.
  const auto closes_inlet = [&](std::size_t from, std::size_t to) {
    return swept_area[to] - swept_area[from] + turn({}, ring[to], ring[from]) <= 0 &&
           heads_out_to_sea(ring, from, ring[to]) && heads_out_to_sea(ring, to, ring[from]);
  };

  std::vector<double> shortest(ring.size(), std::numeric_limits<double>::infinity());
  std::vector<std::size_t> came_from(ring.size());
  shortest[0] = 0;
  const auto link = [&](std::size_t from, std::size_t to) {
    const double total = shortest[from] + length(ring[from], ring[to]);
    if (total >= shortest[to]) return;
    shortest[to] = total;
    came_from[to] = from;
  };
  for (std::size_t from = 0; from + 1 < ring.size(); ++from) {
    link(from, from + 1);
    const std::size_t next_call = *std::upper_bound(calls.begin(), calls.end(), from);
    for (std::size_t to = from + 2; to <= next_call;) {
      const double excess = length(ring[from], ring[to]) - widest_mouth.hundredths;
      if (excess <= 0 && closes_inlet(from, to)) link(from, to);
      // The shore cannot come back within range in less than the excess.
      const auto rest = shore_run.begin() + static_cast<std::ptrdiff_t>(to) + 1;
      to = std::lower_bound(rest, shore_run.end(), shore_run[to] + excess - 1) - shore_run.begin();
    }
  }

  std::vector<Point> circuit{ring.back()};
  for (std::size_t i = ring.size() - 1; i > 0; i = came_from[i]) circuit.push_back(ring[came_from[i]]);
  std::reverse(circuit.begin(), circuit.end());
  return circuit;
}

}  // namespace

SmoothedCoast::SmoothedCoast(std::span<const Point> outline, std::span<const Point> estuaries,
                             std::span<const Beach> beaches)
    : stations_(beaches.size()) {
  const std::vector<Point> circuit = shortest_circuit(outline, estuaries);
  std::size_t beach = 0;
  while (beaches[beach].at != circuit.front()) ++beach;
  double run = 0;
  for (std::size_t leg = 1; leg < circuit.size(); ++leg) {
    const Vec start = vec(circuit[leg - 1]);
    for (; beaches[beach].at != circuit[leg]; beach = (beach + 1) % beaches.size()) {
      const Vec abreast = foot_on_segment(vec(beaches[beach].at), start, vec(circuit[leg]));
      stations_[beach] = static_cast<std::int32_t>(run + length(abreast - start));
      if (length(abreast - vec(beaches[beach].at)) > open_coast_depth) continue;
      landfalls_.push_back({stations_[beach], static_cast<std::uint32_t>(beach)});
    }
    run += length(circuit[leg - 1], circuit[leg]);
  }
  circuit_ = rounded_up(run).hundredths;
  std::sort(landfalls_.begin(), landfalls_.end(),
            [](Landfall a, Landfall b) { return std::tie(a.station, a.beach) < std::tie(b.station, b.beach); });
  landfalls_.push_back({circuit_, landfalls_.front().beach});
}

std::size_t SmoothedCoast::along(std::size_t beach, Direction direction, Miles distance) const {
  const std::int32_t run = distance.hundredths % circuit_;
  const std::int32_t station =
      (stations_[beach] + circuit_ + (direction == Direction::Anticlockwise ? run : -run)) % circuit_;
  const auto after = std::partition_point(landfalls_.begin(), landfalls_.end(),
                                          [&](Landfall landfall) { return landfall.station <= station; });
  const auto before = after - 1;
  return station - before->station <= after->station - station ? before->beach : after->beach;
}

}  // namespace leeward::geo
