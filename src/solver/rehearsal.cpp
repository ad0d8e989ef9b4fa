#include "solver/rehearsal.hpp"

namespace leeward::solver {

State with_only(const State& like, const Force& force) {
  State state = like;
  state.voyage = {};
  state.deployment_due = false;
  state.forces.clear();
  state.forces.push_back(force);
  state.forces_raised = std::max(state.forces_raised, force.id);
  state.landings = std::max(state.landings, force.leader.landed);
  campaign::proceed(state, {});
  return state;
}

Force force_at(const Place& place, campaign::Leader leader, int units, int momentum) {
  leader.landed = 1;
  return {.id = 1,
          .place = place,
          .leader = leader,
          .regulars = static_cast<std::int16_t>(units),
          .momentum = static_cast<std::int16_t>(momentum),
          .standing = campaign::Standing::Active};
}

void post_british(State& state, const Place& place, int units) {
  for (; units > 0 && state.zones.room() > 0; --units) state.zones.push_back(place);
}

double chance_of_finding(const campaign::Rules& rules, campaign::Roll roll) {
  const campaign::PendingRoll pending{roll};
  int faces = 0;
  for (int face = 1; face <= campaign::die_faces; ++face) {
    if (pending.row(face, rules).result == campaign::Result::Found) ++faces;
  }
  return static_cast<double>(faces) / campaign::die_faces;
}

Force on_beach(Force troops, const Place& shore) {
  troops.place = shore;
  troops.standing = campaign::Standing::OnBeach;
  troops.options = campaign::free_choice;
  troops.shipping = campaign::Shipping::None;
  return troops;
}

}  // namespace leeward::solver
