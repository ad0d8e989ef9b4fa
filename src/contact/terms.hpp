// The rule that turns a finished battle into one row of the roll. A record keeps it, so its meaning never changes.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "battle/state.hpp"

namespace leeward::contact {

inline constexpr int terms_version = 1;

// What holding the key place does for a row.
enum class Key : std::uint8_t { Needed, Ignored, Enough };

struct Clause {
  int score = 1;  // As in Stake.
  Key key = Key::Ignored;
  std::optional<int> least_points{};  // With none, any will do. The last clause asks for nothing.

  bool is_met(bool holds_key, int points) const;
  friend bool operator==(const Clause&, const Clause&) = default;
};

// France's points are those of the places that it holds, and these.
struct Terms {
  std::string key_place;
  int hit_given = 0;
  int hit_taken = 0;            // Taken off.
  int unit_lost = 0;            // Added for each of Britain's, and taken off for each of France's.
  std::vector<Clause> clauses;  // The best for France first. The first that is met gives the row.

  friend bool operator==(const Terms&, const Terms&) = default;
};

// How France stands. Once the battle is over it is the verdict.
struct Standing {
  bool holds_key = false;
  int place_points = 0;
  BySide<int> hits;  // Taken by that side's units.
  BySide<int> units_lost;
  int points = 0;
  std::size_t clause = 0;
  int score = 1;  // That clause's.
};

// It reads nothing that either side's view hides.
Standing standing_of(const Terms& terms, const battle::State& battle);

std::size_t clause_met(const Terms& terms, bool holds_key, int points);

}  // namespace leeward::contact
