// A grid of characters over part of the table. A character is taken to be twice as tall as it is wide.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "tabletop/shape.hpp"

namespace leeward::battle_terminal {

class Canvas {
 public:
  explicit Canvas(const tabletop::Bounds& area);

  double row_depth() const { return 2 * column_width_; }

  void fill(const tabletop::Shape& shape, std::string_view mark);
  void trace(const std::vector<tabletop::Vec>& line, std::string_view mark);
  // Centred on a point, or as near as it can be without covering another label.
  void label(tabletop::Vec at, std::string_view words);

  // In a frame that is marked off in inches.
  std::string text() const;

 private:
  struct Cell {
    std::string mark = " ";
    bool labelled = false;
  };

  int column_at(double x) const;
  int row_at(double y) const;
  bool has_room(int row, int column, int length) const;
  int inches_between_marks() const;

  tabletop::Bounds area_;
  double column_width_;
  int columns_;
  std::vector<std::vector<Cell>> rows_;  // From the south.
};

}  // namespace leeward::battle_terminal
