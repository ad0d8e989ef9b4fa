#include "tabletop/window.hpp"

namespace leeward::tabletop {
namespace {

// Two things that touch leave no chink to see through.
constexpr double chink = 1e-6;

}  // namespace

Window::Window(Vec eye, Vec from, Vec to)
    : eye_(eye),
      to_first_(from - eye),
      to_last_(to - eye),
      scale_(1 / cross(to_first_, to_last_)),
      bounds_(bounds_of(std::array{eye, from, to})) {
  open_.push_back({0, 1});
}

Vec Window::resolved(Vec point) const {
  return {cross(point - eye_, to_last_) * scale_, cross(to_first_, point - eye_) * scale_};
}

// A line of sight that goes right through a box crosses one of its diagonals.
void Window::block(const Box& box) {
  const std::array<Vec, 4> corners = box.corners();
  block_resolved(resolved(corners[0]), resolved(corners[2]));
  block_resolved(resolved(corners[1]), resolved(corners[3]));
}

void Window::block(std::span<const Vec> outline) {
  Vec from = resolved(outline.back());
  for (const Vec point : outline) {
    const Vec to = resolved(point);
    block_resolved(from, to);
    from = to;
  }
}

// Only the part that is inside the triangle of the eye and the stretch casts a shadow.
void Window::block_resolved(Vec a, Vec b) {
  const auto keep_where_positive = [&](double at_a, double at_b) {
    if (at_a < 0 && at_b < 0) return false;
    if (at_a < 0 || at_b < 0) (at_a < 0 ? a : b) = a + (b - a) * (at_a / (at_a - at_b));
    return true;
  };
  if (keep_where_positive(a.x, b.x) && keep_where_positive(a.y, b.y) &&
      keep_where_positive(1 - chink - a.x - a.y, 1 - chink - b.x - b.y) &&
      keep_where_positive(a.x + a.y - chink, b.x + b.y - chink)) {
    const double first = a.y / (a.x + a.y);
    const double second = b.y / (b.x + b.y);
    shade({std::min(first, second), std::max(first, second)});
  }
}

void Window::shade(Part shadow) {
  const auto before = open_;
  open_.clear();
  const auto keep = [&](double from, double to) {
    if (to - from > chink && open_.room() > 0) open_.push_back({from, to});
  };
  for (const Part part : before) {
    keep(part.from, std::min(part.to, shadow.from));
    keep(std::max(part.from, shadow.to), part.to);
  }
}

Figure clipped(const Figure& figure, Vec on_line, Vec inward) {
  Figure kept;
  for (std::size_t corner = 0; corner < figure.size(); ++corner) {
    const Vec from = figure[corner];
    const Vec to = figure[(corner + 1) % figure.size()];
    const double from_depth = dot(from - on_line, inward);
    const double to_depth = dot(to - on_line, inward);
    if (from_depth > 0 && kept.room() > 0) kept.push_back(from);
    if ((from_depth > 0) != (to_depth > 0) && kept.room() > 0) {
      kept.push_back(from + (to - from) * (from_depth / (from_depth - to_depth)));
    }
  }
  return kept;
}

}  // namespace leeward::tabletop
