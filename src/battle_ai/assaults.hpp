// Bringing battalions up to charge, in pairs where it can be done.
#pragma once

#include "battle_ai/doctrine.hpp"
#include "battle_ai/marshal.hpp"
#include "battle_ai/plan.hpp"

namespace leeward::battle_ai {

void mount_assaults(Marshal& marshal, const Plan& plan, const Doctrine::Assaults& doctrine = steady_doctrine.assaults,
                    const Scheme& scheme = no_scheme);

}  // namespace leeward::battle_ai
