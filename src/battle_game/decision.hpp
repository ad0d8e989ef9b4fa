// What the side to act may choose from, with the odds, or the roll that is wanted.
#pragma once

#include "battle_game/standing_orders.hpp"
#include "document/json.hpp"

namespace leeward::battle_game {

// The battle must not be over.
Json decision_json(const battle::State& state, const StandingOrders& orders);
// One of the `movers` in it.
Json mover_json(const battle::State& state, battle::PieceId id);

}  // namespace leeward::battle_game
