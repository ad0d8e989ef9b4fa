#include "battle_terminal/canvas.hpp"

#include <fmt/format.h>

#include "text/unicode.hpp"

namespace leeward::battle_terminal {
namespace {

using tabletop::Vec;

constexpr int most_columns = 72;
constexpr int most_rows = 36;
constexpr double narrowest_column = 50;
constexpr std::string_view margin = "    ";

// In columns and rows, nearest first.
constexpr auto nudges =
    std::to_array<tabletop::Point>({{0, 0},  {1, 0},  {-1, 0}, {2, 0},  {-2, 0},  {0, -1},  {0, 1}, {1, -1}, {-1, -1},
                                    {1, 1},  {-1, 1}, {3, 0},  {-3, 0}, {2, -1},  {-2, -1}, {2, 1}, {-2, 1}, {4, 0},
                                    {-4, 0}, {0, -2}, {0, 2},  {4, -1}, {-4, -1}, {4, 1},   {-4, 1}});

int cells_in(double length, double cell) { return std::max(1, static_cast<int>(std::ceil(length / cell - 1e-9))); }

}  // namespace

Canvas::Canvas(const tabletop::Bounds& area)
    : area_(area),
      column_width_(std::max(
          {narrowest_column, (area.east - area.west) / most_columns, (area.north - area.south) / (2 * most_rows)})),
      columns_(cells_in(area.east - area.west, column_width_)),
      rows_(cells_in(area.north - area.south, row_depth()), std::vector<Cell>(columns_)) {}

int Canvas::column_at(double x) const {
  return std::clamp(static_cast<int>((x - area_.west) / column_width_), 0, columns_ - 1);
}

int Canvas::row_at(double y) const {
  return std::clamp(static_cast<int>((y - area_.south) / row_depth()), 0, static_cast<int>(rows_.size()) - 1);
}

void Canvas::fill(const tabletop::Shape& shape, std::string_view mark) {
  const tabletop::Bounds& bounds = shape.bounds();
  for (int row = row_at(bounds.south); row <= row_at(bounds.north); ++row) {
    for (int column = column_at(bounds.west); column <= column_at(bounds.east); ++column) {
      // A hair off centre, so that an edge through a row of centres does not take in two rows.
      const Vec centre{area_.west + (column + 0.5) * column_width_ + 1, area_.south + (row + 0.5) * row_depth() + 1};
      if (!rows_[row][column].labelled && shape.contains(centre)) rows_[row][column].mark = mark;
    }
  }
}

void Canvas::trace(const std::vector<Vec>& line, std::string_view mark) {
  for (std::size_t end = 1; end < line.size(); ++end) {
    const Vec way = line[end] - line[end - 1];
    const int steps = cells_in(length(way), column_width_);
    for (int step = 0; step <= steps; ++step) {
      const Vec at = line[end - 1] + way * (static_cast<double>(step) / steps);
      if (area_.meets(tabletop::Bounds::around(at))) rows_[row_at(at.y)][column_at(at.x)].mark = mark;
    }
  }
}

bool Canvas::has_room(int row, int column, int length) const {
  if (row < 0 || row >= static_cast<int>(rows_.size()) || column < 0 || column + length > columns_) return false;
  const auto first = rows_[row].begin() + column;
  return std::none_of(first, first + length, [](const Cell& cell) { return cell.labelled; });
}

void Canvas::label(Vec at, std::string_view words) {
  if (!area_.meets(tabletop::Bounds::around(at))) return;
  const int length = static_cast<int>(text::length(words));
  const int first = std::max(0, std::min(column_at(at.x) - length / 2, columns_ - length));
  for (const tabletop::Point nudge : nudges) {
    const int row = row_at(at.y) + nudge.y;
    if (!has_room(row, first + nudge.x, length)) continue;
    for (int column = first + nudge.x; !words.empty(); ++column) {
      const std::string_view character = text::first_characters(words, 1);
      rows_[row][column] = {std::string(character), true};
      words.remove_prefix(character.size());
    }
    return;
  }
}

int Canvas::inches_between_marks() const {
  constexpr int fewest_columns_apart = 8;
  for (const int step : {5, 10, 20, 50}) {
    if (step * 100 >= fewest_columns_apart * column_width_) return step;
  }
  return 100;
}

std::string Canvas::text() const {
  const int step = inches_between_marks();
  const auto first_mark = [&](double from) { return static_cast<int>(std::ceil(from / 100 / step)) * step; };

  std::vector<std::string> sides(rows_.size());
  for (int inch = first_mark(area_.south); inch * 100 < area_.north; inch += step)
    sides[row_at(inch * 100)] = std::to_string(inch);
  std::string edge(columns_, '-');
  std::string figures;
  for (int inch = first_mark(area_.west); inch * 100 < area_.east; inch += step) {
    edge[column_at(inch * 100)] = '+';
    figures.resize(column_at(inch * 100) + 1, ' ');
    figures += std::to_string(inch);
  }

  std::string out = fmt::format("{}+{}+\n", margin, edge);
  for (std::size_t row = rows_.size(); row-- > 0;) {
    out += fmt::format("{:>3} |", sides[row]);
    for (const Cell& cell : rows_[row]) out += cell.mark;
    out += "|\n";
  }
  return out + fmt::format("{0}+{1}+\n{0}{2}\n", margin, edge, figures);
}

}  // namespace leeward::battle_terminal
