#include "tabletop/plane.hpp"

#include <array>
#include <numbers>

namespace leeward::tabletop {
namespace {

// By its series, because the libraries' sines differ in the last bit.
constexpr std::array<double, 91> quarter_of_sines() {
  std::array<double, 91> sines{};
  for (std::size_t degrees = 0; degrees < 90; ++degrees) {
    const double angle = static_cast<double>(degrees) * (std::numbers::pi / 180);
    double term = angle;
    for (int power = 3; power < 27; power += 2) {
      sines[degrees] += term;
      term *= -angle * angle / (power * (power - 1));
    }
  }
  sines[90] = 1;
  return sines;
}

constexpr std::array<Vec, 360> all_headings() {
  const std::array<double, 91> sines = quarter_of_sines();
  std::array<Vec, 360> table{};
  for (std::size_t degrees = 0; degrees < 360; ++degrees) {
    table[degrees] = degrees < 90 ? Vec{sines[degrees], sines[90 - degrees]} : right_of(table[degrees - 90]);
  }
  return table;
}

constexpr std::array<Vec, 360> headings = all_headings();

}  // namespace

Vec heading(int degrees) { return headings[static_cast<std::size_t>(normal_facing(degrees))]; }

std::int16_t bearing(Vec way) {
  if (way.x == 0 && way.y == 0) return 0;
  int before = way.x >= 0 ? 0 : 180;
  int after = before + 180;
  while (after - before > 1) {
    const int middle = (before + after) / 2;
    (cross(heading(middle), way) <= 0 ? before : after) = middle;
  }
  return normal_facing(dot(heading(before), way) >= dot(heading(after), way) ? before : after);
}

}  // namespace leeward::tabletop
