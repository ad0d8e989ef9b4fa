// Bringing battalions up to charge, in pairs where it can be done.
#pragma once

#include "battle_ai/marshal.hpp"
#include "battle_ai/plan.hpp"

namespace leeward::battle_ai {

void mount_assaults(Marshal& marshal, const Plan& plan);

}  // namespace leeward::battle_ai
