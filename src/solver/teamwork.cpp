#include "solver/teamwork.hpp"

#include <algorithm>
#include <utility>

namespace leeward::solver {

State turn_with(const Scenario& scenario, int turns_left) {
  State state(scenario);
  state.turn = static_cast<std::uint16_t>(std::max(1, scenario.rules.turns - turns_left));
  return state;
}

Teamwork::Teamwork(const Scenario& scenario, const Prospects& prospects, const Shores& shores)
    : prospects_(&prospects), shores_(&shores) {
  if (scenario.rules.quarters_to_win == 1) return;
  const Force force = force_at(scenario.map.town(scenario.map.london), {}, 1);
  for (int stage = 0; stage < prospects.stages(); ++stage) {
    const Field* field = prospects.bearing(turn_with(scenario, stage), force).field;
    if (bequests_.empty() || !bequests_.back().follows(field))
      bequests_.emplace_back(prospects.drill(), *field, prospects.roads().scale());
  }
}

Risk Teamwork::of(const State& state, const Force& force) const {
  for (const campaign::Squadron& squadron : state.voyage.squadrons) {
    const std::optional<geo::BeachId> beach = squadron.landfall;
    if (beach && state.map().shore(*beach) == force.place) return of(state, force, shores_->plain_foothold(*beach));
  }
  return of(state, force, std::nullopt);
}

Risk Teamwork::landed(const State& state, const Force& troops, geo::BeachId beach) const {
  return of(state, on_beach(troops, state.map().shore(beach)), shores_->plain_foothold(beach));
}

Enterprise<Risk> Teamwork::enterprise(const State& state, Venture::Launch launch) const {
  return {*shores_, state.map(), std::move(launch),
          [this, &state](const Force& force, std::optional<geo::BeachId> beach) {
            return beach ? landed(state, force, *beach) : of(state, force);
          }};
}

Risk Teamwork::of(const State& state, const Force& force, std::optional<campaign::SiteId> foothold) const {
  if (bequests_.empty() || !prospects_->roads().serves(force.place)) return Risk(1 - prospects_->of(state, force));
  if (force.standing == campaign::Standing::OnBeach) {
    Risk risk;
    receive(state, force, [&](const State& ashore, double chance) {
      risk = risk + (of(ashore, ashore.forces[0], foothold) - Risk()) * chance;
    });
    return risk;
  }
  if (force.standing != campaign::Standing::NeedsFoothold) return inland(state, force);

  Force placed = force;
  placed.standing = campaign::Standing::Active;
  const campaign::SiteId town = foothold ? *foothold : prospects_->foothold(state, force).town;
  if (town != campaign::no_site) placed.place = state.map().town(town);
  return inland(state, placed);
}

Risk Teamwork::inland(const State& state, const Force& force) const {
  if (state.quarters_held.any()) return Risk(1 - prospects_->of(state, force));
  const Bearing bearing = prospects_->bearing(state, force);
  const Drill& drill = prospects_->drill();
  Condition with_quarter = drill.condition(bearing.condition);
  with_quarter.quarters = 1;
  const ConditionId helped = drill.id(with_quarter);
  if (force.standing == campaign::Standing::Waiting) {
    return Risk::last(1 - bearing.field->waiting(bearing.condition, bearing.band),
                      1 - bearing.field->waiting(helped, bearing.band));
  }

  const Posture posture = state.stage == campaign::Stage::Plan ? unhindered : posture_of(state, force);
  const auto failure = [&](ConditionId id) {
    return 1 - std::max(0.0, bearing.field->best(id, bearing.band, posture).chance);
  };
  const auto table = std::find_if(bequests_.begin(), bequests_.end(),
                                  [&](const Bequests& each) { return each.follows(bearing.field); });
  const double bequest = table == bequests_.end() ? 0 : table->of(bearing.condition, bearing.band, posture);
  return Risk::in_turn(failure(bearing.condition), bequest, failure(helped));
}

}  // namespace leeward::solver
