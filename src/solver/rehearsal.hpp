// The solver learns every rule by setting up a position and letting the engine play it.
#pragma once

#include "campaign/sequence.hpp"
#include "campaign/state.hpp"

namespace leeward::solver {

using campaign::Force;
using campaign::Place;
using campaign::Scenario;
using campaign::State;

// The same turn, zones and conquests, with no voyage and this force alone, at whatever the force must do next.
State with_only(const State& like, const Force& force);

// Regulars in good order, ready for their first order of the turn.
Force force_at(const Place& place, campaign::Leader leader, int units, int momentum = 0);

void post_british(State& state, const Place& place, int units);

inline bool awaits(const State& state, campaign::Roll roll) {
  return state.stage == campaign::Stage::Roll && state.roll == roll;
}

// Calls `visit(face, chance)` once for each run of faces that read the same row.
template <typename Visit>
void for_each_row(const State& state, const Visit& visit) {
  const campaign::PendingRoll pending = state.pending_roll();
  int faces = 0;
  for (int face = 1; face <= campaign::die_faces; ++face) {
    ++faces;
    if (face < campaign::die_faces && pending.row(face, state.rules()) == pending.row(face + 1, state.rules()))
      continue;
    visit(campaign::Die{face}, static_cast<double>(faces) / campaign::die_faces);
    faces = 0;
  }
}

inline State after(State state, const campaign::Step& step) {
  state.apply(step);
  return state;
}

// Calls `visit(state, chance)` wherever the dice lead, rolling for as long as `goes_on(state)`.
template <typename Test, typename Visit>
void roll_while(const State& state, const Test& goes_on, const Visit& visit, double chance = 1) {
  if (state.stage != campaign::Stage::Roll || !goes_on(state)) {
    visit(state, chance);
    return;
  }
  for_each_row(state,
               [&](campaign::Die die, double share) { roll_while(after(state, die), goes_on, visit, chance * share); });
}

// Calls `visit(state, chance)` for each way that a force on a beach gets inland. It is then the state's only force.
template <typename Visit>
void receive(const State& like, const Force& on_beach, const Visit& visit) {
  const auto unsettled = [](const State& state) {
    return state.roll == campaign::Roll::Reception || state.roll == campaign::Roll::Skirmish;
  };
  roll_while(with_only(like, on_beach), unsettled, [&](const State& state, double chance) {
    if (!state.forces.empty()) visit(state, chance);
  });
}

// The chance that a roll which takes no modifier finds shipping, or small craft.
double chance_of_finding(const campaign::Rules& rules, campaign::Roll roll);

// The troops as they stand on a beach, before their reception.
Force on_beach(Force troops, const Place& shore);

// Turns after this one, or `endless`.
inline constexpr int endless = 1 << 20;
inline int turns_left(const State& state) {
  return state.rules().turns == 0 ? endless : state.rules().turns - state.turn;
}

}  // namespace leeward::solver
