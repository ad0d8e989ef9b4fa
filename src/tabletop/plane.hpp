// Points and directions on the table, in hundredths of an inch east and north of its south-west corner.
// Only + - * / and sqrt are used, which IEEE 754 fixes to the bit, so every platform measures alike.
#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>

namespace leeward::tabletop {

// What is stored.
struct Point {
  std::int32_t x = 0;
  std::int32_t y = 0;
  friend bool operator==(Point, Point) = default;
};

// What is worked with.
struct Vec {
  double x = 0;
  double y = 0;

  friend constexpr Vec operator+(Vec a, Vec b) { return {a.x + b.x, a.y + b.y}; }
  friend constexpr Vec operator-(Vec a, Vec b) { return {a.x - b.x, a.y - b.y}; }
  friend constexpr Vec operator*(Vec a, double scale) { return {a.x * scale, a.y * scale}; }
};

constexpr Vec vec(Point point) { return {static_cast<double>(point.x), static_cast<double>(point.y)}; }
constexpr std::int32_t rounded(double value) { return static_cast<std::int32_t>(value + (value < 0 ? -0.5 : 0.5)); }
constexpr Point rounded(Vec at) { return {rounded(at.x), rounded(at.y)}; }

constexpr double dot(Vec a, Vec b) { return a.x * b.x + a.y * b.y; }
// Positive when b lies to the left of a.
constexpr double cross(Vec a, Vec b) { return a.x * b.y - a.y * b.x; }
constexpr Vec right_of(Vec forward) { return {forward.y, -forward.x}; }
inline double length(Vec a) { return std::sqrt(dot(a, a)); }
// North, for a vector of no length.
inline Vec direction(Vec a) {
  const double size = length(a);
  return size > 0 ? a * (1 / size) : Vec{0, 1};
}

// Facings are whole degrees, clockwise from north.
constexpr std::int16_t normal_facing(int degrees) { return static_cast<std::int16_t>((degrees % 360 + 360) % 360); }
// The shorter way round, from -180 to 179.
constexpr int turn_between(int from, int to) { return normal_facing(to - from + 180) - 180; }
Vec heading(int degrees);
// The facing nearest to a direction.
std::int16_t bearing(Vec way);

// An upright rectangle.
struct Bounds {
  double west = 0;
  double south = 0;
  double east = 0;
  double north = 0;

  static constexpr Bounds around(Vec at, double radius = 0) {
    return {at.x - radius, at.y - radius, at.x + radius, at.y + radius};
  }
  constexpr Bounds grown(double by) const { return {west - by, south - by, east + by, north + by}; }
  constexpr Bounds joined(const Bounds& other) const {
    return {std::min(west, other.west), std::min(south, other.south), std::max(east, other.east),
            std::max(north, other.north)};
  }
  constexpr bool meets(const Bounds& other) const {
    return west <= other.east && other.west <= east && south <= other.north && other.south <= north;
  }
  constexpr bool contains(const Bounds& other) const {
    return west <= other.west && other.east <= east && south <= other.south && other.north <= north;
  }
  constexpr Vec centre() const { return {(west + east) / 2, (south + north) / 2}; }
};

}  // namespace leeward::tabletop
