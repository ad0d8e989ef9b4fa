// The French plan: a fresh expedition each turn.
#pragma once

#include "campaign/state.hpp"

namespace leeward::campaign {

// His bit in Force::generals.
constexpr std::uint32_t bit_of(GeneralId general) { return general == stand_in ? 0 : 1U << general; }

inline bool is_ashore(const State& state, GeneralId general) {
  std::uint32_t ashore = 0;
  for (const Force& force : state.forces) ashore |= force.generals;
  return (ashore & bit_of(general)) != 0;
}

inline bool can_send_expedition(const State& state) { return state.forces.room() >= 2; }

Objection objection_to(const State& state, const Plan& plan);
Objection objection_to(const State& state, const StayHome& stay);
void decide(State& state, const Plan& plan, Report report);
void decide(State& state, const StayHome& stay, Report report);

// The scenario's own pair of generals, with a stand-in for either who is ashore.
inline Plan usual_plan(const State& state, FrenchPortId port, geo::BeachId landing) {
  const auto if_free = [&](GeneralId general) { return is_ashore(state, general) ? stand_in : general; };
  return {port, landing, if_free(state.scenario->commander), if_free(state.scenario->second)};
}

}  // namespace leeward::campaign
