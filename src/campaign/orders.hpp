// Which orders a force ashore may be given, and giving them.
#pragma once

#include "campaign/state.hpp"

namespace leeward::campaign {

inline bool out_of_rolls(const State& state, const Force& force) {
  return state.rules().rolls_per_turn > 0 && force.rolls >= state.rules().rolls_per_turn;
}

Objection objection_to_ordering(const State& state, ForceId force);
bool free_to_embark(const State& state, const Force& force);

Objection objection_to(const State& state, const Order& order);
Objection objection_to(const State& state, const Attack& attack);
Objection objection_to(const State& state, const March& march);
Objection objection_to(const State& state, const Merge& merge);

void decide(State& state, const Order& order, Report report);
void decide(State& state, const Attack& attack, Report report);
void decide(State& state, const March& march, Report report);
void decide(State& state, const Merge& merge, Report report);

}  // namespace leeward::campaign
