#pragma once

#include <span>
#include <string>

#include "battle/event.hpp"

namespace leeward::battle_narration {

// An entry's words so far, followed by the moves among its events. A test and the move that it causes are one sentence.
std::string with_moves(std::string words, const battle::Scenario& scenario, std::span<const battle::Event> events);

}  // namespace leeward::battle_narration
