// The adviser's figures, as docs/http-api.md gives them. Each throws BadInput for an action that is not legal.
#pragma once

#include "adviser/counsel.hpp"
#include "campaign_game/history.hpp"

namespace leeward::campaign_game {

Json advice(const adviser::Counsel& counsel, const History& history, const Json& request);
Json weigh(const adviser::Counsel& counsel, const Json& action);

}  // namespace leeward::campaign_game
