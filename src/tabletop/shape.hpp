// The ground that a piece of terrain covers: an outline, or a band along a line.
#pragma once

#include <span>
#include <vector>

#include "tabletop/plane.hpp"

namespace leeward::tabletop {

class Shape {
 public:
  // At least three points, which may make a concave figure.
  static Shape outline(std::vector<Vec> points) { return {std::move(points), 0}; }
  // At least two points, and a width above zero.
  static Shape band(std::vector<Vec> line, double width) { return {std::move(line), width}; }

  const std::vector<Vec>& points() const { return points_; }
  // Zero for an outline.
  double width() const { return width_; }
  const Bounds& bounds() const { return bounds_; }

  // The margin widens a band on each side.
  bool contains(Vec point, double margin = 0) const;
  // Whether the convex hull of these points reaches it.
  bool meets(std::span<const Vec> hull) const;

 private:
  Shape(std::vector<Vec> points, double width);
  bool edge_within(std::span<const Vec> hull, double reach) const;

  std::vector<Vec> points_;
  double width_;
  Bounds bounds_;
};

}  // namespace leeward::tabletop
