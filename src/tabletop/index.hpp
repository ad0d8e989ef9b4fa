// Finds the things in a part of the table without looking at the rest, so that a large battle costs no more a unit.
// Each strip of the table, across and up, has a bit for each thing that reaches into it.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "tabletop/plane.hpp"

namespace leeward::tabletop {

template <std::size_t Capacity>
class Index {
 public:
  Index() = default;
  explicit Index(const Bounds& table) : per_x_(strips_per_unit(table.east)), per_y_(strips_per_unit(table.north)) {}

  // Adds a thing that is not there, or removes one that was added with these bounds.
  void toggle(std::size_t id, const Bounds& bounds) {
    const std::uint64_t bit = std::uint64_t{1} << (id % 64);
    for (int x = strip(bounds.west, per_x_); x <= strip(bounds.east, per_x_); ++x) columns_[id / 64][x] ^= bit;
    for (int y = strip(bounds.south, per_y_); y <= strip(bounds.north, per_y_); ++y) rows_[id / 64][y] ^= bit;
    words_ = std::max(words_, static_cast<std::uint32_t>(id / 64 + 1));
  }

  // Tries each thing that may reach into an area, in order of id, until `test` returns true.
  template <typename Test>
  bool any(const Bounds& area, const Test& test) const {
    const int west = strip(area.west, per_x_);
    const int east = strip(area.east, per_x_);
    const int south = strip(area.south, per_y_);
    const int north = strip(area.north, per_y_);
    for (std::size_t word = 0; word < words_; ++word) {
      std::uint64_t across = 0;
      std::uint64_t up = 0;
      for (int x = west; x <= east; ++x) across |= columns_[word][x];
      for (int y = south; y <= north && across != 0; ++y) up |= rows_[word][y];
      for (std::uint64_t found = across & up; found != 0; found &= found - 1) {
        if (test(word * 64 + static_cast<std::size_t>(__builtin_ctzll(found)))) return true;
      }
    }
    return false;
  }

  template <typename Visit>
  void each(const Bounds& area, const Visit& visit) const {
    any(area, [&](std::size_t id) {
      visit(id);
      return false;
    });
  }

  friend bool operator==(const Index&, const Index&) = default;

 private:
  static constexpr int strips = 32;
  static constexpr double narrowest_strip = 300;
  using Strips = std::array<std::array<std::uint64_t, strips>, (Capacity + 63) / 64>;

  static double strips_per_unit(double size) { return 1 / std::max(narrowest_strip, size / strips); }
  static int strip(double at, double per_unit) {
    return static_cast<int>(std::clamp(at * per_unit, 0.0, strips - 1.0));
  }

  Strips columns_{};
  Strips rows_{};
  double per_x_ = 0;
  double per_y_ = 0;
  std::uint32_t words_ = 0;
};

}  // namespace leeward::tabletop
