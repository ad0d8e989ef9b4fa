#include "solver/appraisal.hpp"

#include "campaign/british.hpp"

namespace leeward::solver {
namespace {

using campaign::Stage;

State with_london_zones_only(const State& state) {
  State bare = state;
  bare.zones.clear();
  const Place london = state.map().town(state.map().london);
  post_british(bare, london, british_units_in_area(state, london));
  return bare;
}

}  // namespace

double Appraisal::chance(const State& state) {
  if (const std::optional<Side> winner = state.winner()) return *winner == Side::French ? 1 : 0;
  if (state.stage == Stage::March) return chance(after(state, campaign::March{best_march(tables_->prospects, state)}));
  if (before_arrival(state)) {
    return chances_by_target(state, [&](geo::BeachId /*target*/) { return state; }, {state.voyage.target}).front();
  }
  if (state.stage == Stage::Roll && state.roll != campaign::Roll::Reception) {
    double total = 0;
    for_each_row(state, [&](campaign::Die die, double share) { total += share * chance(after(state, die)); });
    return total;
  }
  return 1 - failure_of_rest(state, false);
}

std::vector<double> Appraisal::chances_by_target(const State& state, const Venture::Launch& launch,
                                                 const std::vector<geo::BeachId>& targets) {
  const State bare = with_london_zones_only(state);
  Venture venture(tables_->shores, state.map(), launch, [&](const Force& force) {
    return failure_of(force.standing == campaign::Standing::OnBeach ? bare : state, force);
  });
  std::span<const float> spared;
  if (tables_->duel && state.deployment_due) {
    spared = tables_->duel->round(turns_left(state)).mixes.spared;
  } else if (!state.zones.empty()) {
    venture.guard(state, [&](const Force& force) { return failure_on_beach(state, force); });
  }
  const double rest = failure_of_rest(state, true);
  std::vector<double> chances;
  chances.reserve(targets.size());
  for (const geo::BeachId target : targets)
    chances.push_back(std::clamp(1 - rest * venture.failure(target, spared), 0.0, 1.0));
  return chances;
}

double Appraisal::failure_of_rest(const State& state, bool leave_out_voyage) {
  State rest = state;
  rest.forces.clear();
  for (const Force& force : state.forces) {
    if (!leave_out_voyage || !sails_in(state.voyage, force)) rest.forces.push_back(force);
  }
  double failure = failure_to_come(rest);
  for (const Force& force : rest.forces) {
    if (tables_->strategy && tables_->strategy->belongs_to_base(rest, force)) continue;
    failure *= force.standing == campaign::Standing::OnBeach ? failure_on_beach(rest, force) : failure_of(rest, force);
  }
  return failure;
}

// The base's garrison, and the expeditions that are still to be sent.
double Appraisal::failure_to_come(const State& state, const Force* newcomer) {
  if (tables_->duel) return tables_->duel->failure(turns_left(state) + (state.stage == Stage::Plan ? 1 : 0));
  const Strategy& strategy = *tables_->strategy;
  Garrison garrison = strategy.garrison(state);
  if (const Base* base = strategy.base(); base && newcomer != nullptr && garrison.size < Garrison::most_forces) {
    garrison = garrison.with(Garrison::Member::of(base->kind_of(*newcomer), true));
  }
  return strategy.failure(garrison, scratch_);
}

// For a force that is not counted in the garrison already. One that would join it changes what is to come.
double Appraisal::failure_of(const State& state, const Force& force) {
  Force landed = force;
  landed.standing = campaign::Standing::Active;
  if (!tables_->strategy || !tables_->strategy->belongs_to_base(state, landed))
    return 1 - tables_->prospects.of(state, force);

  const double without = failure_to_come(state);
  if (without <= 0) return 1;
  if (force.standing != campaign::Standing::OnBeach) return failure_to_come(state, &force) / without;
  double failure = 1;
  receive(state, force, [&](const State& inland, double share) {
    failure -= share * (1 - failure_to_come(state, &inland.forces[0]) / without);
  });
  return failure;
}

// The many ways that a voyage can end put the same few forces on the same few beaches.
double Appraisal::failure_on_beach(const State& state, const Force& force) {
  constexpr std::size_t remembered = 64;
  for (const auto& [known, failure] : on_beaches_) {
    if (known.place == force.place && known.units() == force.units() && known.id == force.id &&
        known.leader.post == force.leader.post) {
      return failure;
    }
  }
  if (on_beaches_.size() == remembered) on_beaches_.erase(on_beaches_.begin());
  return on_beaches_.emplace_back(force, failure_of(state, force)).second;
}

}  // namespace leeward::solver
