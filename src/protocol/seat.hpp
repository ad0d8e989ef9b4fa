// The commands that give away nothing of the other side's. They are all that a bot may use in a tournament.
#pragma once

#include <string>
#include <vector>

#include "protocol/driven_game.hpp"
#include "protocol/request.hpp"

namespace leeward::protocol {

const std::vector<std::string>& seat_commands();

struct Terms {
  std::optional<Side> seat{};  // The only one that it may look from, if it is held to one.
  session::Effort effort{};    // For `ask` and `hint`, unless they name a budget.
};

Json greeting(Request& request, const std::vector<std::string>& commands);

// For any of those commands. The reply says who is to act next.
Json serve_seat(Request& request, DrivenGame& game, const Terms& terms);

// `to_act` and `winner`.
Json standing_of(const DrivenGame& game);

}  // namespace leeward::protocol
