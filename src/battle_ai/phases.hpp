// Steady's orders for each kind of decision that is not also offered as advice.
#pragma once

#include "battle_ai/doctrine.hpp"
#include "battle_ai/opponents.hpp"

namespace leeward::battle_ai {

battle::ChooseRoute choose_route(const battle::State& view, Generator& generator);
Orders deploy(const battle::State& view, Generator& generator, const Scheme& scheme = no_scheme);
Orders manoeuvre(const battle::State& view);
battle::TakeGround choose_ground_taker(const battle::State& view);
Orders break_through(const battle::State& view);

}  // namespace leeward::battle_ai
