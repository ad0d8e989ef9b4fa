// What an entry shows besides its words: its dice, and what it does to the table.
#pragma once

#include "battle_narration/log.hpp"
#include "document/json.hpp"

namespace leeward::battle_narration {

Json dice_of(const Log& log, const Entry& entry);
Json effects_of(const Log& log, const Entry& entry);

}  // namespace leeward::battle_narration
