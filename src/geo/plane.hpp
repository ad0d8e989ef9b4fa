// Plane geometry shared inside this library. Tests of side are exact; lengths use only + - * / and sqrt.
#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <span>
#include <vector>

#include "geo/point.hpp"

namespace leeward::geo {

// Positive if `c` is to the left of the line from `a` through `b`, negative if to its right.
constexpr std::int64_t turn(Point a, Point b, Point c) {
  return std::int64_t{b.x - a.x} * (c.y - a.y) - std::int64_t{b.y - a.y} * (c.x - a.x);
}

// The corners are anticlockwise, and the sides count as inside. It takes no branch, since none could be foreseen.
constexpr bool in_triangle(Point point, Point a, Point b, Point c) {
  return (turn(a, b, point) | turn(b, c, point) | turn(c, a, point)) >= 0;
}

// Whether two segments cross or touch.
bool segments_meet(Point a, Point b, Point c, Point d);

// A place or a step in the chart's units, before rounding.
struct Vec {
  double x = 0;
  double y = 0;

  friend constexpr Vec operator+(Vec a, Vec b) { return {a.x + b.x, a.y + b.y}; }
  friend constexpr Vec operator-(Vec a, Vec b) { return {a.x - b.x, a.y - b.y}; }
  friend constexpr Vec operator*(Vec a, double factor) { return {a.x * factor, a.y * factor}; }
};

constexpr Vec vec(Point point) { return {static_cast<double>(point.x), static_cast<double>(point.y)}; }
constexpr double dot(Vec a, Vec b) { return a.x * b.x + a.y * b.y; }
constexpr double cross(Vec a, Vec b) { return a.x * b.y - a.y * b.x; }
constexpr Vec between(Vec a, Vec b, double share) { return a + (b - a) * share; }
constexpr Vec to_the_right(Vec step) { return {step.y, -step.x}; }

inline double length(Vec step) { return std::sqrt(dot(step, step)); }
inline double length(Point a, Point b) { return std::sqrt(static_cast<double>(squared_distance(a, b))); }

// A step of no length stays as it is.
inline Vec with_length(Vec step, double wanted) {
  const double actual = length(step);
  return actual > 0 ? step * (wanted / actual) : step;
}

// Distances round up, so that they agree with `within` and a detour is never shorter than the direct way.
inline Miles rounded_up(double hundredths) { return {static_cast<std::int32_t>(std::ceil(hundredths))}; }

inline Point nearest_point(Vec place) {
  const auto whole = [](double value) {
    return static_cast<std::int32_t>(std::clamp<double>(std::floor(value + 0.5), -coordinate_limit, coordinate_limit));
  };
  return {whole(place.x), whole(place.y)};
}

// The place on the segment from `a` to `b` that is nearest to `place`.
inline Vec foot_on_segment(Vec place, Vec a, Vec b) {
  const double squared = dot(b - a, b - a);
  return squared > 0 ? between(a, b, std::clamp(dot(place - a, b - a) / squared, 0.0, 1.0)) : a;
}

// Includes its edges.
struct Box {
  Point low{coordinate_limit, coordinate_limit};
  Point high{-coordinate_limit, -coordinate_limit};

  constexpr void include(Point point) {
    low = {std::min(low.x, point.x), std::min(low.y, point.y)};
    high = {std::max(high.x, point.x), std::max(high.y, point.y)};
  }
  constexpr Box grown(std::int32_t margin) const {
    return {{low.x - margin, low.y - margin}, {high.x + margin, high.y + margin}};
  }
  constexpr Point nearest_to(Point point) const {
    return {std::clamp(point.x, low.x, high.x), std::clamp(point.y, low.y, high.y)};
  }
  constexpr bool contains(Point point) const {
    return point.x >= low.x && point.x <= high.x && point.y >= low.y && point.y <= high.y;
  }
};

constexpr Box box_around(std::span<const Point> points) {
  Box box;
  for (const Point point : points) box.include(point);
  return box;
}

constexpr Box box_around(Point a, Point b) {
  Box box{a, a};
  box.include(b);
  return box;
}

std::size_t index_of_nearest(std::span<const Point> points, Point to);

// Douglas and Peucker's thinning: no dropped point is further than `tolerance` from the line that remains.
std::vector<Point> simplified(std::span<const Point> line, double tolerance);

}  // namespace leeward::geo
