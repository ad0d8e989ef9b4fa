#pragma once

#include <string>

#include "campaign_game/history.hpp"

namespace leeward::campaign_game {

// The prompt, the choices and any place wanted, for the side that is to act, from that side's view.
Json decision(const campaign::State& view, const History& history);

// What a listed choice is called: "Attack Bristol".
std::string label_of(const campaign::State& view, const campaign::Step& step);

}  // namespace leeward::campaign_game
