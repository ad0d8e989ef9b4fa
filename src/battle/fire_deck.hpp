// The common fire deck.
#pragma once

#include "battle/state.hpp"

namespace leeward::battle {

void begin_fire(State& state, Report report);
void add_cards(State& state, int die, Report report);

State::Outcomes cards_that_may_come(const State& state);
void draw_card(State& state, Chance card, Report report);

}  // namespace leeward::battle
