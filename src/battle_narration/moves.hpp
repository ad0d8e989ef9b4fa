#pragma once

#include <span>
#include <string>

#include "battle/event.hpp"

namespace leeward::battle_narration {

// The moves among an entry's events, in few words. Empty if there are none worth telling.
std::string moves_told(const battle::Scenario& scenario, std::span<const battle::Event> events);

}  // namespace leeward::battle_narration
