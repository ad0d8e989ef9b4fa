#include "geo/polygon.hpp"

namespace leeward::geo {
namespace {

constexpr Miles triangle_cell_side = Miles::whole(4);

bool wholly_to_the_right(const Box& box, Point from, Point to) {
  const Point leftmost{to.y > from.y ? box.low.x : box.high.x, to.x > from.x ? box.high.y : box.low.y};
  return turn(from, to, leftmost) < 0;
}

bool clear_of(const Box& box, const std::array<Point, 3>& triangle) {
  return wholly_to_the_right(box, triangle[0], triangle[1]) || wholly_to_the_right(box, triangle[1], triangle[2]) ||
         wholly_to_the_right(box, triangle[2], triangle[0]);
}

}  // namespace

Polygon::Polygon(std::span<const Point> outline)
    : corners_(outline),
      triangles_(triangulate(outline)),
      grid_(box_around(outline), triangle_cell_side.hundredths),
      cells_(grid_, triangles_by_cell()) {}

std::vector<CellLists<TriangleId>::Entry> Polygon::triangles_by_cell() const {
  std::vector<CellLists<TriangleId>::Entry> entries;
  for (std::size_t index = 1; index < triangles_.size(); ++index) {
    const auto id = static_cast<TriangleId>(index);
    const std::array<Point, 3> triangle{corners_[triangles_[id].first], corners_[id], corners_[triangles_[id].last]};
    grid_.for_each_cell(box_around(triangle), [&](int cell) {
      if (!clear_of(grid_.box_of(cell), triangle)) entries.push_back({cell, id});
    });
  }
  return entries;
}

TriangleId Polygon::triangle_at(Point point) const {
  if (!grid_.box().contains(point)) return no_triangle;
  for (const TriangleId id : cells_[grid_.cell_at(point)]) {
    if (in_triangle(point, corners_[triangles_[id].first], corners_[id], corners_[triangles_[id].last])) return id;
  }
  return no_triangle;
}

Footing Polygon::footing(Point point) const {
  if (const TriangleId id = triangle_at(point); id != no_triangle) return {point, id};
  const Point corner = corners_[index_of_nearest(corners_, point)];
  return {corner, triangle_at(corner)};
}

std::optional<Point> Polygon::point_near(Vec place) const {
  const Point nearest = nearest_point(place);
  const Point other{nearest.x + (place.x < nearest.x ? -1 : 1), nearest.y + (place.y < nearest.y ? -1 : 1)};
  for (const Point point : {nearest, Point{other.x, nearest.y}, Point{nearest.x, other.y}, other}) {
    if (contains(point)) return point;
  }
  return std::nullopt;
}

}  // namespace leeward::geo
