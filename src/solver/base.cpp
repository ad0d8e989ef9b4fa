#include "solver/base.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>

#include "campaign/islands.hpp"
#include "campaign/ports.hpp"
#include "campaign/voyage.hpp"

namespace leeward::solver {
namespace {

// Holding it must not open any beach on the mainland, or the landfalls that were learned would change.
bool stands_off_the_mainland(const Scenario& scenario, const campaign::Site& port) {
  const geo::BeachId nearest = scenario.map.coast->nearest_mainland_beach(port.at);
  return !geo::within(scenario.map.beach(nearest).at, port.at, scenario.rules.port_radius);
}

bool could_be_base(const Scenario& scenario, geo::LandmassId island) {
  const campaign::Map& map = scenario.map;
  if (!map.is_small_island(island)) return false;
  if (map.beach(map.coast->opposite_shore(island)).landmass != map.sites[map.london].landmass) return false;
  return std::all_of(map.sites.begin(), map.sites.end(), [&](const campaign::Site& site) {
    return site.landmass != island || !site.port || stands_off_the_mainland(scenario, site);
  });
}

}  // namespace

campaign::Plan plan_without(const Scenario& scenario, unsigned absent, geo::BeachId landing) {
  return {0, landing, (absent & 1U) != 0 ? campaign::stand_in : scenario.commander,
          (absent & 2U) != 0 ? campaign::stand_in : scenario.second};
}

Base::Base(const Scenario& scenario, const Teamwork& teamwork, campaign::SiteId port)
    : scenario_(&scenario),
      teamwork_(&teamwork),
      port_(port),
      island_(scenario.map.sites[port].landmass),
      harbour_(scenario.map.sites[port].harbour),
      far_shore_(campaign::small_craft_landfall(State(scenario), island_)),
      small_craft_(chance_of_finding(scenario.rules, campaign::Roll::SmallCraft)),
      shipping_(chance_of_finding(scenario.rules, campaign::Roll::Shipping)) {}

std::optional<Base> Base::find(const Scenario& scenario, const Teamwork& teamwork,
                               const std::vector<geo::BeachId>& targets) {
  const Prospects& prospects = teamwork.prospects();
  std::optional<Base> best;
  double least_failure = 1;
  for (campaign::SiteId port = 0; port < scenario.map.site_count(); ++port) {
    const campaign::Site& site = scenario.map.sites[port];
    if (!site.port || !could_be_base(scenario, site.landmass)) continue;
    Base base(scenario, teamwork, port);
    const State state = base.holding_port(planned_turns(scenario.rules) - 1);
    if (held_port_at(state, base.harbour_) != port) continue;
    const Crossing crossing(after(state, plan_without(scenario, 0, base.harbour_)));
    const auto nobody = [](int /*troops*/, std::size_t /*landfall*/) { return 1.0; };
    const double failure =
        crossing.mean({}, nobody, [&](int force) { return 1 - prospects.by_land(state, crossing.in_port()[force]); });
    if (failure >= least_failure) continue;
    least_failure = failure;
    best = std::move(base);
  }
  if (!best) return best;
  best->choose_beach();
  if (!teamwork.shores().open(best->beach_)) return std::nullopt;
  best->learn_expeditions();
  best->learn_departures(targets);
  if (best->kinds_.size() > Garrison::most_kinds) return std::nullopt;
  return best;
}

State Base::holding_port(int turns_left) const {
  State state = turn_with(*scenario_, turns_left);
  state.held.set(port_);
  return state;
}

int Base::unlikeness(const Force& one, const Force& other) const {
  const campaign::Rating first = rating_of(one.leader, *scenario_);
  const campaign::Rating second = rating_of(other.leader, *scenario_);
  const Prospects& prospects = teamwork_->prospects();
  const bool same_absence = prospects.generals_missed(one) == prospects.generals_missed(other);
  return 4 * std::abs(one.momentum - other.momentum) + 4 * std::abs(first.tactics - second.tactics) +
         2 * std::abs(one.units() - other.units()) + std::abs(first.command - second.command) + (same_absence ? 0 : 1);
}

std::size_t Base::kind_of(const Force& force) const {
  std::size_t nearest = 0;
  int least = unlikeness(kinds_[0], force);
  for (std::size_t kind = 1; kind < kinds_.size() && least > 0; ++kind) {
    const int distance = unlikeness(kinds_[kind], force);
    if (distance < least) nearest = kind;
    least = std::min(least, distance);
  }
  return nearest;
}

Garrison::Member Base::admit(const Force& force) {
  if (kinds_.empty() || unlikeness(kinds_[kind_of(force)], force) > 0) kinds_.push_back(force);
  return member(force);
}

// A voyage leaves at most one force on the island, so the mean is linear in each way that it can end there.
Reinforcement Base::reinforce(const State& state, const Crossing& crossing, std::span<const Landfall> landfalls) {
  struct Settler {
    std::size_t slot = 0;  // By troops and landfall.
    Garrison::Member member;
    double chance = 0;
  };
  std::vector<Risk> risks;
  std::vector<Settler> settlers;
  std::vector<Garrison::Member> possible;
  for (const Force& troops : crossing.troops()) {
    for (const Landfall& landfall : landfalls) {
      if (landfall.beach != beach_) {
        risks.push_back(teamwork_->landed(state, troops, landfall.beach));
        continue;
      }
      double lost = 1;
      receive(state, on_beach(troops, scenario_->map.shore(beach_)), [&](const State& inland, double chance) {
        settlers.push_back({risks.size(), possible.emplace_back(admit(inland.forces[0])), chance});
        lost -= chance;
      });
      risks.emplace_back(lost);
    }
  }
  for (const Force& force : crossing.in_port()) possible.push_back(admit(force));

  const auto mean_with = [&](Garrison::Member wanted) {
    std::vector<Risk> counted = risks;
    for (const Settler& settler : settlers) {
      if (settler.member == wanted) counted[settler.slot] = counted[settler.slot] + Risk(settler.chance);
    }
    const auto ashore = [&](std::size_t troops, std::size_t index) {
      return counted[troops * landfalls.size() + index];
    };
    return crossing.mean(landfalls, ashore,
                         [&](std::size_t force) { return Risk(possible[settlers.size() + force] == wanted ? 1 : 0); });
  };
  Reinforcement result{mean_with({})};
  for (auto each = possible.begin(); each != possible.end(); ++each) {
    if (std::find(possible.begin(), each, *each) == each)
      result.members.emplace_back(*each, mean_with(*each) - result.nobody);
  }
  return result;
}

void Base::choose_beach() {
  const Scenario& scenario = *scenario_;
  const Shores& shores = teamwork_->shores();
  const State first = turn_with(scenario, planned_turns(scenario.rules) - 1);
  Enterprise<Risk> enterprise =
      teamwork_->enterprise(first, [&](geo::BeachId beach) { return after(first, plan_without(scenario, 0, beach)); });
  double least_failure = 2;
  beach_ = harbour_;
  for (std::size_t index = 0; index < shores.size(); ++index) {
    const auto beach = static_cast<geo::BeachId>(index);
    if (scenario.map.beach(beach).landmass != island_ || !shores.open(beach)) continue;
    const double failure = enterprise.mean(beach).failure();
    if (failure < least_failure) beach_ = beach;
    least_failure = std::min(least_failure, failure);
  }
}

void Base::learn_expeditions() {
  const Scenario& scenario = *scenario_;
  const int turns = planned_turns(scenario.rules);
  expeditions_.resize(static_cast<std::size_t>(turns) * absences * 2);
  for (unsigned absent = 0; absent < absences; ++absent) {
    const Crossing storming(after(turn_with(scenario, turns - 1), plan_without(scenario, absent, beach_)));
    const Crossing welcomed(after(holding_port(turns - 1), plan_without(scenario, absent, harbour_)));
    for (int left = 0; left < turns; ++left) {
      Reinforcement* pair = &expeditions_[(static_cast<std::size_t>(left) * absences + absent) * 2];
      pair[0] = reinforce(turn_with(scenario, left), storming, teamwork_->shores().landfalls(beach_));
      pair[1] = reinforce(holding_port(left), welcomed, {});
    }
  }
  if (kinds_.empty()) return;
  State next_turn = with_only(holding_port(0), kinds_.front());
  campaign::begin_turn(next_turn, {});
  rested_ = Garrison::readiness_of(next_turn.forces[0]);
}

// A half that turns back may be of a new kind, whose own departures are then learned too.
void Base::learn_departures(const std::vector<geo::BeachId>& targets) {
  while (departures_.size() < std::min(kinds_.size(), Garrison::most_kinds)) {
    const Force force = kinds_[departures_.size()];
    std::vector<Departure>& departures = departures_.emplace_back();
    std::array<std::optional<Crossing>, campaign::roll_count> voyages;
    for (const geo::BeachId target : targets) {
      const State state = holding_port(static_cast<int>(departures.size()));
      std::optional<Crossing>& voyage = voyages[static_cast<std::size_t>(crossing_roll(scenario_->map, target))];
      if (!voyage) voyage.emplace(after(with_only(state, force), campaign::Sail{force.id, target}));
      departures.push_back({teamwork_->landed(state, force, far_shore_),
                            reinforce(state, *voyage, teamwork_->shores().landfalls(target))});
    }
  }
}

}  // namespace leeward::solver
