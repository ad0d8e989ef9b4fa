// What is wanted now, in words.
#pragma once

#include <string>

#include "battle/state.hpp"

namespace leeward::battle_narration {

// For whoever is to act, or for the roll that is wanted. A secret roll's gives the secret away.
std::string prompt(const battle::State& state);

// One line that both sides may read.
std::string status_line(const battle::State& state);

// The scenario's advice that fits this moment most closely, for a learner on this side. May be empty.
std::string guidance(const battle::State& state, Seat learner);

}  // namespace leeward::battle_narration
