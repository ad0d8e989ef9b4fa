#include "campaign/ports.hpp"

#include <limits>

#include "campaign/blockade.hpp"
#include "campaign/orders.hpp"
#include "campaign/sequence.hpp"

namespace leeward::campaign {
namespace {

// A port's own harbour is in it, however far that lies from the town's centre.
bool lies_in_port(const State& state, geo::BeachId beach, SiteId id, bool held) {
  const Site& site = state.map().sites[id];
  const geo::Beach& shore = state.map().beach(beach);
  if (!site.port || state.held[id] != held || (held && site.landmass != shore.landmass)) return false;
  return site.harbour == beach || geo::within(site.at, shore.at, state.rules().port_radius);
}

SiteId port_at(const State& state, geo::BeachId beach, bool held) {
  const NearestPort nearest = state.map().nearest_port(beach);
  if (nearest.next_nearest > state.rules().port_radius) {
    return nearest.port != no_site && lies_in_port(state, beach, nearest.port, held) ? nearest.port : no_site;
  }
  for (SiteId id = 0; id < state.map().site_count(); ++id) {
    if (lies_in_port(state, beach, id, held)) return id;
  }
  return no_site;
}

void strike(State& state, SiteId town, Report report) {
  const bool ruined_before = dockyards_ruined(state);
  state.ever_struck.set(town);
  if (!ruined_before && dockyards_ruined(state)) {
    report(Happened{.what = Happening::DockyardsRuined, .place = state.map().town(town)});
  }
}

// The general takes the larger half, and a stand-in second the other. Each keeps the momentum.
Force split_off_half(State& state, Force& larger) {
  Force smaller = larger;
  smaller.id = ++state.forces_raised;
  smaller.leader = {stand_in, Post::Second};
  smaller.generals = 0;
  smaller.regulars = static_cast<std::int16_t>(larger.regulars / 2);
  smaller.irregulars = static_cast<std::int16_t>(larger.units() / 2 - smaller.regulars);
  larger.regulars = static_cast<std::int16_t>(larger.regulars - smaller.regulars);
  larger.irregulars = static_cast<std::int16_t>(larger.irregulars - smaller.irregulars);
  return smaller;
}

}  // namespace

SiteId held_port_at(const State& state, geo::BeachId beach) {
  return no_sites(state.held) ? no_site : port_at(state, beach, true);
}

SiteId enemy_port_at(const State& state, geo::BeachId beach) {
  return held_port_at(state, beach) == no_site ? port_at(state, beach, false) : no_site;
}

Objection objection_to_landing(const State& state, geo::BeachId beach) {
  if (beach >= state.map().coast->beaches().size()) return "there is no such beach";
  if (enemy_port_at(state, beach) != no_site) return "the landing point may not be in an enemy port";
  return {};
}

geo::BeachId clear_of_enemy_ports(const State& state, geo::BeachId beach, geo::Direction direction) {
  const geo::BeachId start = beach;
  while (enemy_port_at(state, beach) != no_site) {
    beach = state.map().coast->next_beach(beach, direction);
    if (beach == start) break;
  }
  return beach;
}

geo::BeachId nearest_legal_beach(const State& state, geo::Point point) {
  const Map& map = state.map();
  const geo::BeachId nearest = map.coast->nearest_beach(point);
  if (enemy_port_at(state, nearest) == no_site) return nearest;

  // Staying on the same landmass keeps a landing meant for an island's port on that island.
  const auto beaches = map.coast->beaches();
  geo::BeachId best = nearest;
  std::int64_t best_distance = std::numeric_limits<std::int64_t>::max();
  for (std::size_t index = 0; index < beaches.size(); ++index) {
    const auto beach = static_cast<geo::BeachId>(index);
    const std::int64_t distance = geo::squared_distance(beaches[beach].at, point);
    if (distance >= best_distance || beaches[beach].landmass != beaches[nearest].landmass) continue;
    if (enemy_port_at(state, beach) != no_site) continue;
    best = beach;
    best_distance = distance;
  }
  return best;
}

bool in_held_port(const State& state, const Force& force) {
  return force.place.in_town() && state.held[force.place.town] && state.map().sites[force.place.town].port;
}

bool dockyards_ruined(const State& state) {
  const Sites& dockyards = state.map().dockyards;
  return !no_sites(state.ever_struck) && dockyards.any() && (state.ever_struck & dockyards) == dockyards;
}

void capture(State& state, Force& force, SiteId town, Report report) {
  state.held.set(town);
  if (state.map().sites[town].port) force.shipping = Shipping::BeingSought;
  strike(state, town, report);
}

void burn(State& state, SiteId town, Report report) {
  state.burned.set(town);
  strike(state, town, report);
}

void resolve_shipping(State& state, const Row& row, Report report) {
  Force& force = state.force(state.acting);
  const bool found = row.result == Result::Found;
  force.shipping = found ? Shipping::Ready : Shipping::None;
  report(befalls(force, found ? Happening::ShippingTaken : Happening::NoShipping));
  proceed(state, report);
}

bool may_sail(const State& state, const Force& force) {
  return force.shipping == Shipping::Ready && free_to_embark(state, force) && state.forces.room() >= 1;
}

Objection objection_to(const State& state, const Sail& sail) {
  if (const Objection objection = objection_to_ordering(state, sail.force); !objection.empty()) return objection;
  if (!may_sail(state, state.force(sail.force))) return "that force has no shipping that it can sail in";
  return objection_to_landing(state, sail.landing);
}

void decide(State& state, const Sail& sail, Report report) {
  Force troops = state.force(sail.force);
  state.forces.erase(&state.force(sail.force));
  troops.shipping = Shipping::None;

  state.voyage = {.captured_port = troops.place, .target = sail.landing};
  Squadron& flagship = state.voyage.squadrons.push_back({.aboard = troops});
  if (troops.units() > 1) state.voyage.squadrons.push_back({.aboard = split_off_half(state, flagship.aboard)});

  const Place target = state.map().shore(sail.landing);
  report(Happened{.what = Happening::Embarks, .leader = troops.leader, .place = target, .from = troops.place});
  run_blockade(state, report);
}

}  // namespace leeward::campaign
