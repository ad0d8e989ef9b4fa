// Where a side's battalions had best go, and how the battle is then likely to end, from the forces that can reach each
// town in time. It is both the plan for a move and the score of a playout that is cut short.
#pragma once

#include "battle_ai/plan.hpp"
#include "battle_search/names.hpp"
#include "battle_search/weights.hpp"

namespace leeward::battle_search {

struct Forecast {
  battle_ai::Plan plan;
  double chance = 0;  // Of winning.
};

// For the side that is to deploy or to move.
Forecast forecast(const State& view, const Judgement& judgement, const Scheme& scheme = battle_ai::no_scheme);

}  // namespace leeward::battle_search
