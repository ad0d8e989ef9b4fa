// The move of a battalion that is not to charge.
#pragma once

#include "battle_ai/marshal.hpp"
#include "battle_ai/plan.hpp"

namespace leeward::battle_ai {

// The battalions that are still to move. Those nearest their objectives go first, and leave room for those behind.
std::vector<PieceId> in_order_of_march(const Marshal& marshal, const Plan& plan);

void move_battalion(Marshal& marshal, const Plan& plan, PieceId unit);

}  // namespace leeward::battle_ai
