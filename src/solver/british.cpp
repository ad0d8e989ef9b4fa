// The `best` Britain. It first meets the forces that it can see, and then draws the rest from the landing game's mix.
#include "campaign/british.hpp"

#include "campaign/islands.hpp"
#include "solver/tables.hpp"

namespace leeward::solver {
namespace {

bool fleet_is_out(const State& view) {
  const auto& squadrons = view.voyage.squadrons;
  return std::any_of(squadrons.begin(), squadrons.end(), [](const campaign::Squadron& each) { return each.got_out; });
}

// Where the force must make its next roll.
Place post_against(const State& view, const Force& force) {
  const geo::LandmassId landmass = force.place.landmass;
  return view.map().is_small_island(landmass) ? view.map().shore(small_craft_landfall(view, landmass)) : force.place;
}

double failure_ashore(const Prospects& prospects, const State& trial) {
  double failure = 1;
  for (const Force& force : trial.forces) failure *= 1 - prospects.of(trial, force);
  return failure;
}

// Adds the unit that hurts the forces ashore most, and returns their chance of failure.
double press_hardest(const Prospects& prospects, State& trial) {
  Place best;
  double most = -1;
  for (const Force& force : trial.forces) {
    const Place post = post_against(trial, force);
    trial.zones.push_back(post);
    const double failure = failure_ashore(prospects, trial);
    trial.zones.erase(trial.zones.end() - 1);
    if (failure > most) best = post;
    most = std::max(most, failure);
  }
  trial.zones.push_back(best);
  return most;
}

// The units for London and for the forces ashore, allowing for what the rest could do against the fleet.
Posts posts_against_forces(const Prospects& prospects, const Duel& duel, const State& view) {
  const std::vector<std::vector<double>>& threat = duel.round(turns_left(view)).mixes.threat;
  const auto units = static_cast<std::size_t>(view.rules().british_units);
  const bool fleet = fleet_is_out(view);
  State trial = view;
  trial.stage = campaign::Stage::Orders;
  trial.deployment_due = false;
  Posts best;
  double most = -1;
  for (std::size_t on_london = 0; on_london < threat.size(); ++on_london) {
    trial.zones.clear();
    post_british(trial, view.map().town(view.map().london), static_cast<int>(on_london));
    const std::size_t useful = std::min(units, on_london + view.forces.size() * (threat.size() - 1));
    for (double ashore = failure_ashore(prospects, trial);; ashore = press_hardest(prospects, trial)) {
      const double failure = ashore * (fleet ? 1 - threat[on_london][units - trial.zones.size()] : 1);
      if (failure > most) best = trial.zones;
      most = std::max(most, failure);
      if (trial.zones.size() == useful) break;
    }
  }
  return best;
}

// With no fleet to watch for, spare units line the road ahead of the force that is nearest to London.
Place post_on_the_road(const Prospects& prospects, const State& view, std::size_t spare) {
  const campaign::Map& map = view.map();
  const Place london = map.town(map.london);
  const Force* nearest = nullptr;
  for (const Force& force : view.forces) {
    if (!prospects.roads().serves(force.place)) continue;
    if (nearest == nullptr || prospects.roads().band(force.place) < prospects.roads().band(nearest->place))
      nearest = &force;
  }
  if (nearest == nullptr) return london;
  const Miles ahead{static_cast<int>(spare + 1) * view.rules().zone_radius.hundredths * 2};
  return {map.coast->toward(london.landmass, nearest->place.at, london.at, ahead), london.landmass};
}

}  // namespace

campaign::Step british_step(const Tables& tables, const State& view, Generator& generator) {
  if (british_units_to_place(view) == 0 || !tables.duel) return campaign::Ready{};
  Posts others = view.zones;
  if (!view.forces.empty()) {
    for (const Place& post : posts_against_forces(tables.prospects, *tables.duel, view)) {
      Place* const manned = std::find(others.begin(), others.end(), post);
      if (manned == others.end()) return campaign::Deploy{post};
      others.erase(manned);
    }
  }
  if (!fleet_is_out(view)) return campaign::Deploy{post_on_the_road(tables.prospects, view, others.size())};
  return campaign::Deploy{tables.duel->draw_post(turns_left(view), others, generator)};
}

}  // namespace leeward::solver
