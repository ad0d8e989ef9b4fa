#include "tabletop/box.hpp"

namespace leeward::tabletop {
namespace {

// Far below the hundredth of an inch that positions are stored to, and far above rounding error.
constexpr double touching = 1e-6;

double overlap_along(const Box& a, const Box& b, Vec axis) {
  return a.extent(axis) + b.extent(axis) - std::abs(dot(a.centre - b.centre, axis));
}

std::array<Vec, 4> axes_of(const Box& a, const Box& b) {
  return {a.forward, b.forward, right_of(a.forward), right_of(b.forward)};
}

Vec furthest(std::span<const Vec> points, Vec way) {
  Vec best = points.front();
  double reach = dot(best, way);
  for (const Vec point : points.subspan(1)) {
    if (const double along = dot(point, way); along > reach) {
      reach = along;
      best = point;
    }
  }
  return best;
}

Vec nearest_to_origin(Vec a, Vec b) {
  const Vec along = b - a;
  const double square = dot(along, along);
  return square > 0 ? a + along * std::clamp(-dot(a, along) / square, 0.0, 1.0) : a;
}

bool surround_origin(Vec a, Vec b, Vec c) {
  const double first = cross(a, b);
  return first * cross(b, c) > 0 && first * cross(c, a) > 0;
}

}  // namespace

bool overlap(const Box& a, const Box& b) {
  for (const Vec axis : axes_of(a, b)) {
    if (overlap_along(a, b, axis) <= touching) return false;
  }
  return true;
}

Vec way_off(const Box& a, const Box& b) {
  Vec least = a.forward;
  for (const Vec axis : axes_of(a, b)) {
    if (overlap_along(a, b, axis) < overlap_along(a, b, least)) least = axis;
  }
  return least * (overlap_along(a, b, least) * (dot(a.centre - b.centre, least) > 0 ? 1 : -1));
}

Sweep sweep(const Box& from, const Box& to) {
  const std::array<Vec, 4> start = from.corners();
  const std::array<Vec, 4> end = to.corners();
  return {start[0], start[1], start[2], start[3], end[0], end[1], end[2], end[3]};
}

// Gilbert, Johnson and Keerthi's method: the point of the hulls' difference that is nearest to the origin.
Vec shortest_way(std::span<const Vec> from, std::span<const Vec> to) {
  Vec way = to.front() - from.front();
  Vec a = way;
  Vec b = way;
  for (std::size_t round = 0; round < 2 * (from.size() + to.size()); ++round) {
    const double square = dot(way, way);
    if (square < touching * touching) return {};
    const Vec further = furthest(to, way * -1) - furthest(from, way);
    if (square - dot(way, further) <= square * 1e-12) break;
    if (surround_origin(a, b, further)) return {};
    const Vec by_a = nearest_to_origin(a, further);
    const Vec by_b = nearest_to_origin(b, further);
    const bool keep_a = dot(by_a, by_a) < dot(by_b, by_b);
    (keep_a ? b : a) = further;
    way = keep_a ? by_a : by_b;
  }
  return way;
}

Bounds bounds_of(std::span<const Vec> points) {
  Bounds bounds = Bounds::around(points.front());
  for (const Vec point : points.subspan(1)) bounds = bounds.joined(Bounds::around(point));
  return bounds;
}

}  // namespace leeward::tabletop
