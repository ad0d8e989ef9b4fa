#include "tabletop/shape.hpp"

#include <array>

#include "tabletop/box.hpp"

namespace leeward::tabletop {

Shape::Shape(std::vector<Vec> points, double width)
    : points_(std::move(points)), width_(width), bounds_(bounds_of(points_).grown(width / 2)) {}

bool Shape::contains(Vec point, double margin) const {
  if (width_ > 0) return edge_within({&point, 1}, width_ / 2 + margin);
  if (!bounds_.meets(Bounds::around(point))) return false;
  bool within = false;
  Vec from = points_.back();
  for (const Vec to : points_) {
    if ((from.y > point.y) != (to.y > point.y) && (cross(to - from, point - from) > 0) == (to.y > from.y)) {
      within = !within;
    }
    from = to;
  }
  return within;
}

bool Shape::meets(std::span<const Vec> hull) const {
  return edge_within(hull, width_ / 2) || (width_ == 0 && contains(hull.front()));
}

bool Shape::edge_within(std::span<const Vec> hull, double reach) const {
  const Bounds near = bounds_of(hull).grown(reach);
  if (!near.meets(bounds_)) return false;
  for (std::size_t end = width_ > 0 ? 1 : 0; end < points_.size(); ++end) {
    const std::array edge{end == 0 ? points_.back() : points_[end - 1], points_[end]};
    if (near.meets(bounds_of(edge)) && gap(hull, edge) <= reach) return true;
  }
  return false;
}

}  // namespace leeward::tabletop
