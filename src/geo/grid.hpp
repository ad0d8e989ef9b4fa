// Square cells laid over part of the chart, for finding things by place.
#pragma once

#include <cstddef>
#include <cstdint>
#include <numeric>
#include <span>
#include <vector>

#include "geo/plane.hpp"

namespace leeward::geo {

// Cells are numbered row by row. A point outside the grid belongs to the nearest cell.
class Grid {
 public:
  Grid(Box box, std::int32_t side)
      : box_(box), side_(side), columns_(column_of(box.high) + 1), rows_(row_of(box.high) + 1) {}

  const Box& box() const { return box_; }
  int columns() const { return columns_; }
  int size() const { return columns_ * rows_; }
  int cell_at(Point point) const { return row_of(point) * columns_ + column_of(point); }
  bool on_rim(int cell) const {
    return cell < columns_ || cell >= size() - columns_ || cell % columns_ == 0 || cell % columns_ == columns_ - 1;
  }
  Point centre(int cell) const {
    return {box_.low.x + cell % columns_ * side_ + side_ / 2, box_.low.y + cell / columns_ * side_ + side_ / 2};
  }
  Box box_of(int cell) const {
    const Point middle = centre(cell);
    return Box{middle, middle}.grown(side_ / 2 + 1);
  }

  template <class Visit>
  void for_each_cell(Box area, Visit visit) const {
    const int first_column = column_of(area.low);
    const int last_column = column_of(area.high);
    const int last_row = row_of(area.high);
    for (int row = row_of(area.low); row <= last_row; ++row) {
      for (int column = first_column; column <= last_column; ++column) visit(row * columns_ + column);
    }
  }

  // Visits every cell that the segment touches and a few beside it, some more than once.
  template <class Visit>
  void for_each_cell(Point a, Point b, Visit visit) const {
    const int pieces = static_cast<int>(length(a, b)) / side_ + 1;
    Point start = a;
    for (int piece = 1; piece <= pieces; ++piece) {
      const Point end = nearest_point(between(vec(a), vec(b), static_cast<double>(piece) / pieces));
      for_each_cell(box_around(start, end).grown(1), visit);
      start = end;
    }
  }

 private:
  int column_of(Point point) const { return (box_.nearest_to(point).x - box_.low.x) / side_; }
  int row_of(Point point) const { return (box_.nearest_to(point).y - box_.low.y) / side_; }

  Box box_;
  std::int32_t side_;
  int columns_;
  int rows_;
};

// A list of items for each cell of a grid, in one block of memory.
template <class Item>
class CellLists {
 public:
  struct Entry {
    int cell = 0;
    Item item{};
  };

  CellLists(const Grid& grid, const std::vector<Entry>& entries) : starts_(grid.size() + 1), items_(entries.size()) {
    for (const Entry& entry : entries) ++starts_[entry.cell];
    std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
    for (const Entry& entry : entries) items_[--starts_[entry.cell]] = entry.item;
  }

  std::span<const Item> operator[](int cell) const {
    return {items_.data() + starts_[cell], starts_[cell + 1] - starts_[cell]};
  }

 private:
  std::vector<std::uint32_t> starts_;
  std::vector<Item> items_;
};

}  // namespace leeward::geo
