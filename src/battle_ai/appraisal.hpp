// What each town is worth to the side that is to move, and who stands to fight for it.
#pragma once

#include <vector>

#include "battle_ai/measures.hpp"

namespace leeward::battle_ai {

// Strengths are in melee dice.
struct Stake {
  double worth = 0;
  double ours = 0;    // Its garrison, and whoever has been sent there.
  double theirs = 0;  // Likewise, as far as can be told.

  // How much likelier it is to end up ours with these reinforcements.
  double gain_from(double dice) const;
};

// One for each town.
std::vector<Stake> appraise_towns(const State& state);

}  // namespace leeward::battle_ai
