// How one entrant did against another, in pairs of games with the same dice and the sides swapped.
#pragma once

#include <cstdint>

#include "core/actor.hpp"
#include "simulation/tally.hpp"

namespace leeward::tournament {

struct Score {
  std::uint64_t pairs = 0;
  std::uint64_t won_both = 0;
  BySide<std::uint64_t> wins_as;

  void count(BySide<bool> won_as);
  Score& operator+=(const Score& other);

  std::uint64_t games() const { return 2 * pairs; }
  std::uint64_t wins() const { return wins_as.french + wins_as.british; }
  std::uint64_t split() const { return wins() - 2 * won_both; }
  std::uint64_t lost_both() const { return pairs - won_both - split(); }
  // There must be a pair.
  double rate() const { return static_cast<double>(wins()) / static_cast<double>(games()); }
};

inline constexpr double z_of_95_percent = 1.959963984540054;

// For the win rate, at 95%, with the pair as the unit: Tango's score interval for paired proportions.
simulation::Interval paired_interval(const Score& score);

}  // namespace leeward::tournament
