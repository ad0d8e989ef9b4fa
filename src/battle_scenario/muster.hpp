// Puts the armies on the table, and finds fault with any piece that the rules would not let stand where it is put.
#pragma once

#include "battle_scenario/read_brigades.hpp"

namespace leeward::battle_scenario {

// Settles every piece's `start`. Those that the file gives no place are drawn up facing the enemy.
void muster(const std::vector<Posting>& postings, battle::Scenario& scenario);

}  // namespace leeward::battle_scenario
