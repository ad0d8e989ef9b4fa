// A die that is about to be rolled: which table, and what is added to it.
#pragma once

#include <algorithm>
#include <cstdint>

#include "campaign/rules.hpp"
#include "core/fixed_list.hpp"

namespace leeward::campaign {

enum class Cause : std::uint8_t {
  TargetNearLondon,
  LandingNearLondon,
  Alone,
  OneUnit,
  Command,
  Tactics,
  Momentum,
  BonusCap,
  BritishUnits,
  ZoneCap,
};

struct Modifier {
  Cause cause = Cause::Momentum;
  int amount = 0;
};

struct PendingRoll {
  Roll roll = Roll::Blockade;
  FixedList<Modifier, 6> modifiers{};
  bool natural_one_fails = false;
  int sum = 0;  // Of the modifiers. Where only the score is wanted, the compiler can then drop the list.

  void add(Cause cause, int amount) {
    if (amount != 0) modifiers.push_back({cause, amount});
    sum += amount;
  }

  int total() const { return sum; }
  int score(int face) const { return natural_one_fails && face == 1 ? 1 : std::clamp(face + total(), 1, die_faces); }
  const Row& row(int face, const Rules& rules) const { return rules.table(roll)[score(face) - 1]; }
};

}  // namespace leeward::campaign
