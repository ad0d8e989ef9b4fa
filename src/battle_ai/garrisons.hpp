// Which towns are garrisoned before the battle, and by whom.
#pragma once

#include <vector>

#include "battle_ai/doctrine.hpp"
#include "battle_ai/layout.hpp"

namespace leeward::battle_ai {

// The way to the enemy's zone, or to his nearest unit if he has no zone.
Vec way_to_enemy(const State& view, Vec from);

// Gives, for each brigade, the town of its own that most needs a reserve at hand, or no_town.
std::vector<TownId> place_garrisons(const State& view, Layout& layout, const Scheme& scheme = no_scheme);

}  // namespace leeward::battle_ai
