// Quantities that must not be mixed up. All are whole numbers, so that every platform agrees on them.
#pragma once

#include <algorithm>
#include <compare>
#include <cstdint>

namespace leeward {

// Statute miles, to a hundredth.
struct Miles {
  std::int32_t hundredths = 0;

  static constexpr Miles whole(int miles) { return {miles * 100}; }
  constexpr int rounded() const { return (hundredths + 50) / 100; }

  friend constexpr auto operator<=>(Miles, Miles) = default;
  friend constexpr Miles operator+(Miles a, Miles b) { return {a.hundredths + b.hundredths}; }
  friend constexpr Miles operator-(Miles a, Miles b) { return {a.hundredths - b.hundredths}; }
};

// A distance on the battle's table, to a hundredth of an inch.
struct Inches {
  std::int32_t hundredths = 0;

  static constexpr Inches whole(int inches) { return {inches * 100}; }
  constexpr int rounded_down() const { return hundredths / 100; }

  friend constexpr auto operator<=>(Inches, Inches) = default;
  friend constexpr Inches operator+(Inches a, Inches b) { return {a.hundredths + b.hundredths}; }
  friend constexpr Inches operator-(Inches a, Inches b) { return {a.hundredths - b.hundredths}; }
};

// A percentage roll succeeds when d100, read 00-99, is below it. It may lie outside 0-100.
struct Percent {
  int value = 0;

  constexpr bool passed_by(int die) const { return die < value; }
  constexpr double chance() const { return std::clamp(value, 0, 100) / 100.0; }

  friend constexpr auto operator<=>(Percent, Percent) = default;
};

// Time at sea. A crossing to Scotland can take half a week more than a whole number.
struct HalfWeeks {
  std::int16_t count = 0;

  static constexpr HalfWeeks weeks(int weeks) { return {static_cast<std::int16_t>(weeks * 2)}; }

  friend constexpr auto operator<=>(HalfWeeks, HalfWeeks) = default;
  friend constexpr HalfWeeks operator+(HalfWeeks a, HalfWeeks b) {
    return {static_cast<std::int16_t>(a.count + b.count)};
  }
};

}  // namespace leeward
