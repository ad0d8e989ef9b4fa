// Who takes part in a game, and whose move it is.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

namespace leeward {

enum class Side : std::uint8_t { French, British };
enum class Actor : std::uint8_t { French, British, Chance, Nobody };

// Whoever looks at a game: one of the sides, or an onlooker who knows only what both sides know.
using Seat = std::optional<Side>;
inline constexpr Seat onlooker = std::nullopt;

inline constexpr std::array both_sides{Side::French, Side::British};

constexpr std::optional<Side> side_of(Actor actor) {
  if (actor == Actor::French) return Side::French;
  if (actor == Actor::British) return Side::British;
  return std::nullopt;
}

constexpr Actor actor_of(Side side) { return side == Side::French ? Actor::French : Actor::British; }
constexpr Side enemy_of(Side side) { return side == Side::French ? Side::British : Side::French; }

// One of something for each side.
template <typename T>
struct BySide {
  T french{};
  T british{};

  constexpr T& operator[](Side side) { return side == Side::French ? french : british; }
  constexpr const T& operator[](Side side) const { return side == Side::French ? french : british; }
  friend bool operator==(const BySide&, const BySide&) = default;
};

constexpr std::string_view key_of(Side side) { return side == Side::French ? "french" : "british"; }
constexpr std::string_view country_of(Side side) { return side == Side::French ? "France" : "Britain"; }

}  // namespace leeward
