// The campaign, in the form that a session plays.
#pragma once

#include <memory>
#include <string_view>
#include <vector>

#include "campaign/scenario.hpp"
#include "scenario/setup.hpp"
#include "session/playable.hpp"

namespace leeward::campaign_game {

std::unique_ptr<session::Playable> start(campaign::Scenario scenario);
// Games that are started from equal setups share one solution, for the adviser and the opponent `best`.
std::unique_ptr<session::Playable> start(const scenario::Setup& setup);

struct OpponentCard {
  std::string_view name;
  std::string_view summary;
};
std::vector<OpponentCard> opponents();

}  // namespace leeward::campaign_game
