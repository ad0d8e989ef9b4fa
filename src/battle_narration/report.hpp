#pragma once

#include "battle/state.hpp"
#include "battle_narration/log.hpp"
#include "document/json.hpp"

namespace leeward::battle_narration {

// The report on a finished battle.
Json report(const battle::State& state, const Log& log);

}  // namespace leeward::battle_narration
