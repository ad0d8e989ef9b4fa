// What a number of games came to.
#pragma once

#include <cstdint>

#include "core/actor.hpp"

namespace leeward::simulation {

// Whole numbers only, so that tallies add up to the same in any order.
struct Tally {
  std::uint64_t games = 0;
  BySide<std::uint64_t> wins;
  std::uint64_t steps = 0;
  std::uint64_t score = 0;  // The turns played in a campaign, or the attacker's points in a battle.

  void count(Side winner, std::uint64_t game_steps, std::uint64_t game_score);
  Tally& operator+=(const Tally& other);
  friend bool operator==(const Tally&, const Tally&) = default;
};

struct Interval {
  double low = 0;
  double high = 1;
};

// Wilson's 95% interval, which holds good near 0 and 1 too.
Interval confidence_interval(std::uint64_t successes, std::uint64_t trials);

}  // namespace leeward::simulation
