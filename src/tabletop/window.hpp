// How much of a straight stretch can be seen from a point, as obstacles are put in the way.
#pragma once

#include <span>

#include "core/fixed_list.hpp"
#include "tabletop/box.hpp"

namespace leeward::tabletop {

class Window {
 public:
  // The eye must not be in line with the stretch.
  Window(Vec eye, Vec from, Vec to);

  const Bounds& bounds() const { return bounds_; }
  bool shut() const { return open_.empty(); }

  // A box that holds neither the eye nor any of the stretch.
  void block(const Box& box);
  void block(std::span<const Vec> outline);

 private:
  // Shares of the way along the stretch.
  struct Part {
    double from = 0;
    double to = 0;
  };

  // A point as so much of the line of sight to each end of the stretch.
  Vec resolved(Vec point) const;
  void block_resolved(Vec a, Vec b);
  void shade(Part shadow);

  Vec eye_;
  Vec to_first_;
  Vec to_last_;
  double scale_;
  Bounds bounds_;
  FixedList<Part, 12> open_;
};

// A convex figure, clockwise.
using Figure = FixedList<Vec, 8>;
// The part of a figure on the side of a line that `inward` points to. It may gain one corner.
Figure clipped(const Figure& figure, Vec on_line, Vec inward);

}  // namespace leeward::tabletop
