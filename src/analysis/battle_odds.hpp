// Exact odds for the battle's dice, each apart from any table.
#pragma once

#include <vector>

#include "analysis/fraction.hpp"
#include "battle/terms.hpp"

namespace leeward::analysis {

// The share of d100's faces that pass.
Fraction chance_of(Percent roll);

// The chance of each number, from 0 up.
using Distribution = std::vector<Figure>;
Figure mean_of(const Distribution& distribution);

struct Blows {
  battle::StrikeTerms terms;
  Distribution hits;
};

struct DuelOdds {
  Blows attacker;
  Blows defender;
  Figure attacker_wins;
  Figure tie;
  Figure defender_wins;
};

// One unit against one, once contact is made. Neither is so worn that the blows destroy it.
DuelOdds duel_odds(const battle::Rules& rules, const battle::Fighter& attacker, const battle::Fighter& defender);

inline constexpr int most_legs = 50;

struct FlankMarchOdds {
  std::vector<Figure> arrived_by;  // After each number of rolls, from 0 up.
  Distribution legs_covered;       // After the last.
};

FlankMarchOdds flank_march_odds(const battle::Rules& rules, int legs, int rolls);

// How many fire cards come before the End card, in one fire phase.
Distribution fire_cards_drawn(const battle::Rules& rules);

}  // namespace leeward::analysis
