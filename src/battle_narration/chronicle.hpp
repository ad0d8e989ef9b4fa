#pragma once

#include "battle_narration/log.hpp"
#include "document/json.hpp"

namespace leeward::battle_narration {

// The entries that this reader may see, leaving out the first `from` of them.
Json chronicle(const Log& log, Privy privy, std::size_t from);

}  // namespace leeward::battle_narration
