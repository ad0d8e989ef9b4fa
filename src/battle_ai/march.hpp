// Getting a piece from here to there.
#pragma once

#include <optional>

#include "battle_ai/marshal.hpp"

namespace leeward::battle_ai {

struct Journey {
  PieceId piece = 0;
  Vec goal;
  double stop_short = 0;
  Formation formation = Formation::Line;  // For going across country.
  bool ends_in_town = false;              // A march column can enter one as it is.
  bool hurried = false;                   // It has no inches to spare for wheeling.
  Vec lane{};                             // Across country it makes for a point so far from the goal.
};

// Orders a move towards the goal: by road in march column if that pays, and otherwise across country, round whatever
// is in the way. False if no move is worth making.
bool march(Marshal& marshal, const Journey& journey);

// Into a town if it can reach it, and otherwise towards it.
bool march_into(Marshal& marshal, PieceId battalion, TownId town);

// What rough ground on a straight way is expected to cost, as a length.
double delay_between(const State& state, Vec from, Vec to);

}  // namespace leeward::battle_ai
