#include "solver/base.hpp"

#include <cstdlib>
#include <map>

#include "campaign/islands.hpp"
#include "campaign/ports.hpp"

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

State turn_with(const Scenario& scenario, int turns_left) {
  State state(scenario);
  state.turn = static_cast<std::uint16_t>(std::max(1, scenario.rules.turns - turns_left));
  return state;
}

campaign::Plan plan_without(const Scenario& scenario, unsigned absent, geo::BeachId landing) {
  return {0, landing, (absent & 1U) != 0 ? campaign::stand_in : scenario.commander,
          (absent & 2U) != 0 ? campaign::stand_in : scenario.second};
}

Base::Base(const Scenario& scenario, const Prospects& prospects, campaign::SiteId port)
    : scenario_(&scenario),
      prospects_(&prospects),
      port_(port),
      island_(scenario.map.sites[port].landmass),
      harbour_(scenario.map.sites[port].harbour),
      far_shore_(campaign::small_craft_landfall(State(scenario), island_)),
      small_craft_(chance_of_finding(scenario.rules, campaign::Roll::SmallCraft)) {}

std::optional<Base> Base::find(const Scenario& scenario, const Prospects& prospects, const Shores& shores) {
  std::optional<Base> best;
  double least_failure = 1;
  for (campaign::SiteId port = 0; port < scenario.map.site_count(); ++port) {
    const campaign::Site& site = scenario.map.sites[port];
    if (!site.port || !could_be_base(scenario, site.landmass)) continue;
    Base base(scenario, prospects, port);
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
  if (best) best->learn(shores);
  if (best && (best->kinds_.size() > Garrison::most_kinds || !shores.open(best->beach_))) return std::nullopt;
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
  const bool same_absence = prospects_->generals_missed(one) == prospects_->generals_missed(other);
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

std::size_t Base::admit(const Force& force) {
  if (kinds_.empty() || unlikeness(kinds_[kind_of(force)], force) > 0) kinds_.push_back(force);
  return kind_of(force);
}

// A voyage brings at most one force to the island, so the mean is linear in each way that it can end there.
Reinforcement Base::reinforce(const State& state, const Crossing& crossing, std::span<const Landfall> landfalls) {
  using Odds = std::map<std::size_t, double>;
  constexpr std::size_t lost = Garrison::most_kinds + 1'000;
  const campaign::Map& map = scenario_->map;
  std::vector<Odds> on_island(crossing.troops().size(), {{lost, 1}});
  std::vector<double> on_mainland;
  for (std::size_t troops = 0; troops < on_island.size(); ++troops) {
    const Force& force = crossing.troops()[troops];
    receive(state, on_beach(force, map.shore(beach_)), [&](const State& inland, double chance) {
      on_island[troops][admit(inland.forces[0])] += chance;
      on_island[troops][lost] -= chance;
    });
    for (const Landfall& landfall : landfalls) {
      on_mainland.push_back(
          landfall.beach == beach_ ? 1 : 1 - prospects_->of(state, on_beach(force, map.shore(landfall.beach))));
    }
  }
  for (const Force& force : crossing.in_port()) admit(force);

  const auto mean_with = [&](std::size_t kind) {
    const auto ashore = [&](std::size_t troops, std::size_t landfall) {
      if (landfalls[landfall].beach != beach_) return on_mainland[troops * landfalls.size() + landfall];
      return on_island[troops][lost] + (kind == lost ? 0 : on_island[troops][kind]);
    };
    return crossing.mean(landfalls, ashore,
                         [&](int force) { return kind_of(crossing.in_port()[force]) == kind ? 1.0 : 0.0; });
  };
  Reinforcement result{mean_with(lost)};
  for (std::size_t kind = 0; kind < kinds_.size(); ++kind) {
    const double share = mean_with(kind) - result.nobody;
    if (share > 1e-12) result.kinds.emplace_back(kind, share);
  }
  return result;
}

void Base::learn(const Shores& shores) {
  const Scenario& scenario = *scenario_;
  const int turns = planned_turns(scenario.rules);
  const State first = turn_with(scenario, turns - 1);
  Venture venture(
      shores, scenario.map, [&](geo::BeachId beach) { return after(first, plan_without(scenario, 0, beach)); },
      [&](const Force& force) { return 1 - prospects_->of(first, force); });
  double least_failure = 2;
  beach_ = harbour_;
  for (std::size_t index = 0; index < shores.size(); ++index) {
    const auto beach = static_cast<geo::BeachId>(index);
    if (scenario.map.beach(beach).landmass != island_ || !shores.open(beach)) continue;
    const double failure = venture.failure(beach);
    if (failure < least_failure) beach_ = beach;
    least_failure = std::min(least_failure, failure);
  }

  expeditions_.resize(static_cast<std::size_t>(turns) * absences * 2);
  for (unsigned absent = 0; absent < absences; ++absent) {
    const Crossing storming(after(first, plan_without(scenario, absent, beach_)));
    const Crossing welcomed(after(holding_port(turns - 1), plan_without(scenario, absent, harbour_)));
    for (int left = 0; left < turns; ++left) {
      Reinforcement* pair = &expeditions_[(static_cast<std::size_t>(left) * absences + absent) * 2];
      pair[0] = reinforce(turn_with(scenario, left), storming, shores.landfalls(beach_));
      pair[1] = reinforce(holding_port(left), welcomed, {});
    }
  }
  for (int left = 0; left < turns; ++left) {
    std::vector<double>& failures = crossings_.emplace_back();
    for (const Force& force : kinds_) {
      failures.push_back(1 - prospects_->of(holding_port(left), on_beach(force, scenario.map.shore(far_shore_))));
    }
  }
}

}  // namespace leeward::solver
