#pragma once

#include "battle_narration/log.hpp"
#include "document/json.hpp"

namespace leeward::battle_narration {

// How each side's dice have run against the odds, over the rolls that this reader may know of.
Json luck(const Log& log, Privy privy);

}  // namespace leeward::battle_narration
