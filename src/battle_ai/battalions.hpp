// The move of a battalion that is not to charge.
#pragma once

#include "battle_ai/marshal.hpp"
#include "battle_ai/plan.hpp"

namespace leeward::battle_ai {

void move_battalion(Marshal& marshal, const Plan& plan, PieceId unit);

}  // namespace leeward::battle_ai
