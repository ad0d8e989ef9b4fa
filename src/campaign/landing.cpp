#include "campaign/landing.hpp"

#include "campaign/islands.hpp"
#include "campaign/sequence.hpp"
#include "campaign/strength.hpp"
#include "campaign/voyage.hpp"

namespace leeward::campaign {
namespace {

// Units that land at one point form one force, whatever the week. Returns whether these troops joined others.
bool land_troops(State& state, Squadron& squadron, const Place& place, Standing standing) {
  squadron.passage = Passage::Landed;
  Force troops = squadron.aboard;
  troops.place = place;
  troops.standing = standing;
  troops.options = free_choice;
  const Squadron* consort = consort_of(state.voyage, squadron);
  const bool together = arrived_together(state.voyage) && consort->passage == Passage::Landed;
  state.acting = put_ashore(state, troops, together ? consort : nullptr).id;
  return together;
}

void take_foothold(State& state, Force& force, SiteId town, Report report) {
  force.standing = Standing::Active;
  if (town != no_site) {
    const Place landing = force.place;
    force.place = state.map().town(town);
    report(
        Happened{.what = Happening::FootholdInSuburb, .leader = force.leader, .place = force.place, .from = landing});
  } else if (!force.place.in_town()) {
    report(befalls(force, Happening::FootholdInVillages));
  }
}

}  // namespace

Force& put_ashore(State& state, Force troops, const Squadron* consort) {
  if (troops.leader.landed == 0) troops.leader.landed = ++state.landings;
  if (!consort) return state.forces.push_back(troops);
  Force& first = state.force(consort->aboard.id);
  return first = merged(first, troops);
}

// A unit that dithers offshore still lands, if its food outlasts the delay.
void resolve_disembark(State& state, const Row& row, Report report) {
  Squadron& squadron = state.voyage.squadrons[state.squadron];
  if (row.result == Result::Home) {
    send_home(state, squadron, Happening::RefusesToLand, report);
  } else if (!food_lasts(squadron.food, state.voyage.crossing + row.weeks)) {
    send_home(state, squadron, Happening::DelaysTooLong, report);
  } else {
    const Place beach = state.map().shore(squadron.landfall.value_or(state.voyage.target));
    const Happening what = row.weeks.count == 0 ? Happening::Lands : Happening::LandsLate;
    report(Happened{what, squadron.aboard.leader, beach, row.weeks.count});
    if (land_troops(state, squadron, beach, Standing::OnBeach)) {
      report(befalls(state.force(state.acting), Happening::LandsAlongside));
    }
  }
  proceed(state, report);
}

void land_in_port(State& state, Squadron& squadron, SiteId port, Report report) {
  const Place town = state.map().town(port);
  squadron.landfall = state.map().sites[port].harbour;
  report(Happened{Happening::EntersHeldPort, squadron.aboard.leader, town});
  if (!land_troops(state, squadron, town, Standing::Active)) move_inland(state, state.force(state.acting), report);
}

void resolve_reception(State& state, const Row& row, Report report) {
  Force& force = state.force(state.acting);
  if (row.result == Result::Skirmish) {
    report(befalls(force, Happening::EnemyGathers));
    call_for(state, Roll::Skirmish);
    return;
  }
  if (row.result == Result::Captured) {
    lose(state, force, Happening::CapturedOnBeach, report);
  } else {
    report(befalls(force, row.result == Result::Welcomed ? Happening::Welcomed : Happening::Lukewarm));
    if (survives(state, force, row, report)) move_inland(state, force, report);
  }
  proceed(state, report);
}

void resolve_skirmish(State& state, const Row& row, Report report) {
  Force& force = state.force(state.acting);
  if (row.result == Result::Surrender) {
    lose(state, force, Happening::Surrenders, report);
  } else {
    report(befalls(force, row.result == Result::EnemyDispersed ? Happening::EnemyDispersed : Happening::EnemyAvoided));
    if (survives(state, force, row, report)) move_inland(state, force, report);
  }
  proceed(state, report);
}

void move_inland(State& state, Force& force, Report report) {
  if (state.map().is_small_island(force.place.landmass)) {
    take_island(state, force, report);
  } else if (state.map().march_to_another_town(force.place) <= state.rules().foothold_range) {
    force.standing = Standing::NeedsFoothold;
  } else {
    take_foothold(state, force, no_site, report);
  }
}

bool is_foothold(const Scenario& scenario, const Place& landing, SiteId town) {
  return scenario.map.within_march(landing, scenario.map.town(town), scenario.rules.foothold_range);
}

Objection objection_to(const State& state, const Foothold& foothold) {
  if (state.stage != Stage::Foothold) return "a foothold is taken only on moving inland from a landing";
  if (foothold.town == no_site) return {};
  if (foothold.town >= state.map().site_count()) return "there is no such town";
  const Place& landing = state.force(state.acting).place;
  if (foothold.town == landing.town) return "the force is in that town already";
  if (!is_foothold(*state.scenario, landing, foothold.town)) return "that town is too far from the landing";
  return {};
}

void decide(State& state, const Foothold& foothold, Report report) {
  take_foothold(state, state.force(state.acting), foothold.town, report);
  proceed(state, report);
}

}  // namespace leeward::campaign
