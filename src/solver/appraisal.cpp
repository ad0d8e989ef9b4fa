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

// A half that has turned back is still part of its voyage.
State without_voyagers(const State& state) {
  State rest = state;
  rest.forces.clear();
  for (const Force& force : state.forces) {
    if (!sails_in(state.voyage, force)) rest.forces.push_back(force);
  }
  return rest;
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
  return 1 - risk_of_all(state).failure(state.quarters_held.any());
}

std::vector<double> Appraisal::chances_by_target(const State& state, const Venture::Launch& launch,
                                                 const std::vector<geo::BeachId>& targets) {
  if (!tables_->strategy) return chances_against_britain(state, launch, targets);
  const Teamwork& teamwork = tables_->strategy->teamwork();
  const State others = without_voyagers(state);
  const auto weigh = [&](const Force& force, std::optional<geo::BeachId> beach) {
    if (!beach) return risk_of(others, force);
    const Force landed = on_beach(force, state.map().shore(*beach));
    return joins_base(others, landed) ? risk_of(others, landed) : teamwork.landed(others, force, *beach);
  };
  Enterprise<Risk> enterprise(tables_->shores, state.map(), launch, weigh);
  const Risk rest = risk_of_all(others);
  const bool helped = state.quarters_held.any();
  std::vector<double> chances;
  chances.reserve(targets.size());
  for (const geo::BeachId target : targets)
    chances.push_back(std::clamp(1 - (rest * enterprise.mean(target)).failure(helped), 0.0, 1.0));
  return chances;
}

std::vector<double> Appraisal::chances_against_britain(const State& state, const Venture::Launch& launch,
                                                       const std::vector<geo::BeachId>& targets) {
  const State bare = with_london_zones_only(state);
  Venture venture(tables_->shores, state.map(), launch, [&](const Force& force) {
    return risk_of(force.standing == campaign::Standing::OnBeach ? bare : state, force).failure();
  });
  std::span<const float> spared;
  if (tables_->duel && state.deployment_due) {
    spared = tables_->duel->round(turns_left(state)).mixes.spared;
  } else if (!state.zones.empty()) {
    venture.guard(state, [&](const Force& force) { return risk_on_beach(state, force).failure(); });
  }
  const double rest = risk_of_all(without_voyagers(state)).failure();
  std::vector<double> chances;
  chances.reserve(targets.size());
  for (const geo::BeachId target : targets)
    chances.push_back(std::clamp(1 - rest * venture.failure(target, spared), 0.0, 1.0));
  return chances;
}

Risk Appraisal::risk_of_all(const State& state) {
  Risk risk = risk_to_come(state);
  for (const Force& force : state.forces) {
    if (tables_->strategy && tables_->strategy->belongs_to_base(state, force)) continue;
    risk = risk * (force.standing == campaign::Standing::OnBeach ? risk_on_beach(state, force) : risk_of(state, force));
  }
  return risk;
}

// The base's garrison, and the expeditions that are still to be sent.
Risk Appraisal::risk_to_come(const State& state, const Force* newcomer) {
  if (tables_->duel) return Risk(tables_->duel->failure(turns_left(state) + (state.stage == Stage::Plan ? 1 : 0)));
  const Strategy& strategy = *tables_->strategy;
  Garrison garrison = strategy.garrison(state);
  if (const Base* base = strategy.base(); base && newcomer != nullptr && garrison.size < Garrison::most_forces) {
    garrison = garrison.with(base->member(*newcomer));
  }
  return strategy.risk(garrison, scratch_);
}

bool Appraisal::joins_base(const State& state, Force force) const {
  force.standing = campaign::Standing::Active;
  return tables_->strategy && tables_->strategy->belongs_to_base(state, force);
}

// For a force that is not counted in the garrison already. One that would join it changes what is to come.
Risk Appraisal::risk_of(const State& state, const Force& force) {
  if (!tables_->strategy) return Risk(1 - tables_->prospects.of(state, force));
  if (!joins_base(state, force)) return tables_->strategy->teamwork().of(state, force);

  const Risk without = risk_to_come(state);
  const auto change = [&](const Force& newcomer) {
    const Risk with = risk_to_come(state, &newcomer);
    const auto ratio = [&](bool helped) {
      return without.failure(helped) > 0 ? with.failure(helped) / without.failure(helped) : 1;
    };
    return Risk::last(ratio(false), ratio(true));
  };
  if (force.standing != campaign::Standing::OnBeach) return change(force);
  Risk risk;
  receive(state, force,
          [&](const State& inland, double share) { risk = risk + (change(inland.forces[0]) - Risk()) * share; });
  return risk;
}

// The many ways that a voyage can end put the same few forces on the same few beaches.
Risk Appraisal::risk_on_beach(const State& state, const Force& force) {
  constexpr std::size_t remembered = 64;
  for (const auto& [known, risk] : on_beaches_) {
    if (known.place == force.place && known.units() == force.units() && known.id == force.id &&
        known.leader.post == force.leader.post) {
      return risk;
    }
  }
  if (on_beaches_.size() == remembered) on_beaches_.erase(on_beaches_.begin());
  return on_beaches_.emplace_back(force, risk_of(state, force)).second;
}

}  // namespace leeward::solver
