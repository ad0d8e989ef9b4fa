// A footprint: a rectangle with a front.
#pragma once

#include <array>
#include <span>

#include "tabletop/plane.hpp"

namespace leeward::tabletop {

struct Box {
  Vec centre{};
  Vec forward{0, 1};
  double half_width = 0;
  double half_depth = 0;

  static Box point(Vec at) { return {.centre = at}; }
  Box shifted(Vec by) const { return {centre + by, forward, half_width, half_depth}; }

  Vec front_centre() const { return centre + forward * half_depth; }

  // Front left, front right, rear right, rear left.
  std::array<Vec, 4> corners() const {
    const Vec ahead = forward * half_depth;
    const Vec across = right_of(forward) * half_width;
    return {centre + ahead - across, centre + ahead + across, centre - ahead + across, centre - ahead - across};
  }

  // How far it extends from its centre along a unit vector.
  double extent(Vec axis) const {
    return half_depth * std::abs(dot(forward, axis)) + half_width * std::abs(cross(forward, axis));
  }

  Bounds bounds() const {
    const double across = extent({1, 0});
    const double up = extent({0, 1});
    return {centre.x - across, centre.y - up, centre.x + across, centre.y + up};
  }

  Vec nearest_to(Vec point) const {
    const Vec right = right_of(forward);
    return centre + forward * std::clamp(dot(point - centre, forward), -half_depth, half_depth) +
           right * std::clamp(dot(point - centre, right), -half_width, half_width);
  }
};

// Boxes that only touch do not overlap.
bool overlap(const Box& a, const Box& b);
// The least shift that takes `a` off a box that it overlaps.
Vec way_off(const Box& a, const Box& b);

// Two sets of corners, whose hull is the ground covered in going from one to the other.
using Sweep = std::array<Vec, 8>;
Sweep sweep(const Box& from, const Box& to);

// The shortest way from the convex hull of one set of points to that of another. Zero if they meet.
Vec shortest_way(std::span<const Vec> from, std::span<const Vec> to);

inline double gap(std::span<const Vec> a, std::span<const Vec> b) { return length(shortest_way(a, b)); }
inline double gap(const Box& a, const Box& b) { return gap(a.corners(), b.corners()); }
inline double gap(const Box& box, Vec point) { return length(point - box.nearest_to(point)); }

Bounds bounds_of(std::span<const Vec> points);

}  // namespace leeward::tabletop
