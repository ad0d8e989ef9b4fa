// The luck of one playout. Two plans tried with the same luck meet the same dice wherever they can, so that less of
// the difference between them is chance.
#pragma once

#include <array>
#include <cstdint>

#include "battle_search/names.hpp"

namespace leeward::battle_search {

class Dice {
 public:
  explicit Dice(std::uint64_t luck) : luck_(luck) {}

  // The state must be waiting for chance.
  battle::Step roll(const State& state);

 private:
  std::uint64_t luck_;
  // How many percentage rolls each piece has made: to shoot, for morale, and for anything else.
  std::array<std::array<std::uint16_t, 3>, battle::most_pieces> rolls_{};
};

// Puts a guess in the place of whatever a state says of the other side's flank marches.
void guess_secrets(State& state, Side guesser, Generator& generator);

}  // namespace leeward::battle_search
