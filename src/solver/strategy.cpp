#include "solver/strategy.hpp"

#include <cmath>

namespace leeward::solver {

Strategy::Strategy(const Scenario& scenario, const Prospects& prospects, const Shores& shores)
    : scenario_(&scenario), prospects_(&prospects) {
  const unsigned missed = prospects.generals_missed();
  for (int stage = 0; stage < prospects.stages(); ++stage) {
    std::array<Aim, absences>& aims = direct_.emplace_back();
    for (unsigned absent = 0; absent < absences; ++absent) {
      aims[absent] = (absent & ~missed) == 0 ? best_direct(shores, stage, absent) : aims[absent & missed];
    }
  }

  const bool long_game = scenario.rules.turns == 0 || scenario.rules.turns > horizon + 1;
  if (scenario.rules.turns != 0 && !(long_game && prospects.forces_linger()))
    base_ = Base::find(scenario, prospects, shores);
  for (const bool held : {false, true}) {
    const geo::BeachId beach = base_ ? base_->landing(held) : 0;
    base_aims_[held ? 1 : 0] = {beach, scenario.map.french_port_nearest(beach)};
  }
  Rulings rulings;
  failure(opening_garrison(), rulings);
  rulings_ = std::move(rulings);
}

Aim Strategy::best_direct(const Shores& shores, int turns_left, unsigned absent) const {
  const State state = turn_with(*scenario_, turns_left);
  Venture venture(
      shores, scenario_->map, [&](geo::BeachId beach) { return after(state, plan_without(*scenario_, absent, beach)); },
      [&](const Force& force) { return 1 - prospects_->of(state, force); });
  Aim best{.failure = 2};
  for (std::size_t index = 0; index < shores.size(); ++index) {
    const auto beach = static_cast<geo::BeachId>(index);
    if (!shores.open(beach) || !prospects_->roads().serves(scenario_->map.shore(beach))) continue;
    if (const double failure = venture.failure(beach); failure < best.failure) best = {beach, 0, failure};
  }
  best.port = scenario_->map.french_port_nearest(best.beach);
  return best;
}

Garrison Strategy::opening_garrison() const { return {.turns_left = turns_left(State(*scenario_)), .planning = true}; }

// Where forces linger, a general may be on the mainland on any turn but the first, and the floor assumes the worst.
bool Strategy::may_be_absent(int turns_left, unsigned absent, unsigned surely) const {
  const bool doubt = prospects_->forces_linger() && turns_left + 1 != scenario_->rules.turns;
  return doubt ? (absent & surely) == surely : absent == surely;
}

double Strategy::worst_direct(int turns_left) const {
  double worst = 0;
  for (unsigned absent = 0; absent < absences; ++absent) {
    if (may_be_absent(turns_left, absent, 0)) worst = std::max(worst, direct(turns_left, absent).failure);
  }
  return worst;
}

// Where forces linger, only so many expeditions are sure of room ashore.
double Strategy::direct_floor() const {
  const int first = opening_garrison().turns_left;
  if (first == endless && !prospects_->some_force_is_hopeless()) return worst_direct(first) < 1 - 1e-9 ? 1 : 0;
  const int last = prospects_->forces_linger() ? std::max(0, first - horizon) : 0;
  double failure = 1;
  for (int left = first; left >= last; --left) failure *= worst_direct(left);
  return std::max(0.0, 1 - failure);
}

double Strategy::floor() const {
  Rulings scratch;
  return base_ ? std::max(0.0, 1 - failure(opening_garrison(), scratch)) : direct_floor();
}

bool Strategy::belongs_to_base(const State& state, const Force& force) const {
  return base_ && force.place.landmass == base_->island() && force.standing != campaign::Standing::OnBeach &&
         turns_left(state) <= horizon;
}

Garrison Strategy::garrison(const State& state) const {
  Garrison garrison{.turns_left = turns_left(state), .planning = state.stage == campaign::Stage::Plan};
  if (!base_) return garrison;
  garrison.port_held = state.held[base_->port()];
  for (const Force& force : state.forces) {
    if (!belongs_to_base(state, force) || garrison.size == Garrison::most_forces) continue;
    garrison = garrison.with(Garrison::Member::of(base_->kind_of(force), force.standing == campaign::Standing::Active));
  }
  return garrison;
}

unsigned Strategy::absent(const State& state) const {
  unsigned bits = 0;
  for (const Force& force : state.forces) bits |= prospects_->generals_missed(force);
  return bits;
}

const Aim& Strategy::direct(int turns_left, unsigned absent) const {
  return direct_[prospects_->stage_for(turns_left)][absent];
}

const Aim& Strategy::aim(const Garrison& garrison, unsigned absent) const {
  const Ruling* known = base_ ? ruling(garrison) : nullptr;
  if (known != nullptr && (known->choice >> absent & 1U) != 0) return base_aims_[garrison.port_held ? 1 : 0];
  return direct(garrison.turns_left, absent);
}

const Strategy::Ruling* Strategy::ruling(const Garrison& garrison) const {
  if (garrison.turns_left > horizon) return nullptr;
  const auto found = rulings_.find(garrison.key());
  return found == rulings_.end() ? nullptr : &found->second;
}

double Strategy::failure(const Garrison& garrison, Rulings& scratch) const {
  if (garrison.turns_left > horizon) {
    const int expeditions = garrison.turns_left - horizon - (garrison.planning ? 0 : 1);
    return std::pow(worst_direct(garrison.turns_left), expeditions) *
           failure({.turns_left = horizon, .planning = true}, scratch);
  }
  if (const Ruling* known = ruling(garrison)) return known->failure;
  if (const auto found = scratch.find(garrison.key()); found != scratch.end()) return found->second.failure;
  const Ruling fresh = garrison.planning ? plan(garrison, scratch) : operate(garrison, scratch);
  scratch.emplace(garrison.key(), fresh);
  return fresh.failure;
}

Strategy::Ruling Strategy::plan(const Garrison& garrison, Rulings& scratch) const {
  Garrison sent = garrison;
  sent.planning = false;
  const double as_it_stands = failure(sent, scratch);
  unsigned on_base = 0;
  for (std::size_t index = 0; base_ && index < garrison.size; ++index)
    on_base |= base_->generals_missed(garrison.members[index].kind());

  Ruling ruling{.failure = 0};
  for (unsigned absent = 0; absent < absences; ++absent) {
    if (!may_be_absent(garrison.turns_left, absent, on_base)) continue;
    double least = direct(garrison.turns_left, absent).failure * as_it_stands;
    if (base_ && garrison.size < Garrison::most_forces) {
      const Reinforcement& coming = base_->expedition(garrison.turns_left, absent, garrison.port_held);
      double by_base = coming.nobody * as_it_stands;
      for (const auto& [kind, share] : coming.kinds)
        by_base += share * failure(sent.with(Garrison::Member::of(kind, true)), scratch);
      if (by_base < least * (1 - haste)) {
        least = by_base;
        ruling.choice |= 1U << absent;
      }
    }
    ruling.failure = std::max(ruling.failure, least);
  }
  return ruling;
}

Strategy::Ruling Strategy::operate(const Garrison& garrison, Rulings& scratch) const {
  Ruling best{.failure = 2};
  for (std::size_t index = 0; base_ && index < garrison.size; ++index) {
    const Garrison::Member member = garrison.members[index];
    if (!member.active() || (index > 0 && member.code == garrison.members[index - 1].code)) continue;
    const Garrison rest = garrison.without(index);
    const double staying = failure(rest.with(Garrison::Member::of(member.kind(), false)), scratch);
    const double crossed = base_->failure_after_crossing(garrison.turns_left, member.kind()) * failure(rest, scratch);
    const bool crosses = crossed <= staying;
    const double result = crosses ? staying + base_->small_craft() * (crossed - staying) : staying;
    if (result < best.failure) best = {result, static_cast<std::uint8_t>(index), crosses};
  }
  if (best.failure < 2) return best;
  if (garrison.turns_left == 0) return {};

  Garrison next{.turns_left = garrison.turns_left - 1,
                .planning = true,
                .port_held = garrison.port_held && !scenario_->rules.recapture};
  for (std::size_t index = 0; index < garrison.size; ++index)
    next = next.with(Garrison::Member::of(garrison.members[index].kind(), true));
  return {failure(next, scratch)};
}

}  // namespace leeward::solver
