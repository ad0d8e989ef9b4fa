// When a road is worth the two changes of formation that it takes to use one.
#pragma once

#include <optional>

#include "battle_ai/march.hpp"

namespace leeward::battle_ai {

// Whether a march column here is out of reach of the enemy's muskets and charges.
bool is_safe_for_marching(const State& state, Vec at);

// The places along a road near a point, an inch apart, as far as it is safe and leads towards the journey's goal.
// Empty unless that is the quicker way, allowing for so many more changes of formation than going across country.
std::vector<Vec> paying_road(const State& state, Vec from, const Journey& journey, int changes);

// The next move along such a road.
std::optional<battle::Move> by_road(const Marshal& marshal, const Journey& journey);

}  // namespace leeward::battle_ai
