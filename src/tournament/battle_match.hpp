#pragma once

#include "battle/scenario.hpp"
#include "simulation/run.hpp"
#include "tournament/entrant.hpp"

namespace leeward::tournament {

// Between any built-in opponents, each thinking on the game's own thread. The scenario must outlive the match.
simulation::Match battle_match(const battle::Scenario& scenario, const BySide<Entrant>& players, std::uint64_t seed);

}  // namespace leeward::tournament
