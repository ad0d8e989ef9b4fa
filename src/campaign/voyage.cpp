#include "campaign/voyage.hpp"

#include "campaign/landing.hpp"
#include "campaign/ports.hpp"
#include "campaign/sequence.hpp"

namespace leeward::campaign {
namespace {

// A landfall in a port that France holds is a landing in that port, with no more rolls.
void make_landfall(State& state, Squadron& squadron, geo::BeachId beach, Report report) {
  const SiteId port = held_port_at(state, beach);
  if (port == no_site) {
    squadron.landfall = beach;
    squadron.passage = Passage::Offshore;
  } else {
    land_in_port(state, squadron, port, report);
  }
}

}  // namespace

Roll crossing_roll(const Map& map, geo::BeachId target) {
  const geo::Region region = map.beach(target).region;
  if (region == geo::Region::South) return Roll::CrossingSouth;
  return region == geo::Region::West ? Roll::CrossingWest : Roll::CrossingScotland;
}

void resolve_food(State& state, const Row& row, Report report) {
  Squadron& squadron = state.voyage.squadrons[state.squadron];
  squadron.food = row.weeks;
  squadron.passage = Passage::Provisioned;
  report(befalls(squadron.aboard, Happening::Provisioned, row.weeks.count));
  proceed(state, report);
}

// One roll serves the whole fleet.
void resolve_crossing(State& state, const Row& row, Report report) {
  Voyage& voyage = state.voyage;
  voyage.crossing = row.weeks;
  report(Happened{.what = Happening::CrossingTakes, .amount = row.weeks.count});
  for (Squadron& squadron : voyage.squadrons) {
    if (squadron.passage != Passage::Provisioned) continue;
    if (!food_lasts(squadron.food, voyage.crossing)) {
      send_home(state, squadron, Happening::FoodRunsOut, report);
    } else if (const SiteId port = held_port_at(state, voyage.target); port != no_site) {
      land_in_port(state, squadron, port, report);
    } else {
      squadron.passage = Passage::Sailing;
    }
  }
  proceed(state, report);
}

void resolve_arrival(State& state, const Row& row, Report report) {
  Squadron& squadron = state.voyage.squadrons[state.squadron];
  if (row.result == Result::Elsewhere) {
    report(befalls(squadron.aboard, Happening::OffCourse));
    call_for(state, Roll::DriftSide);
    return;
  }
  if (row.result == Result::OnTarget) {
    report(Happened{Happening::OnTarget, squadron.aboard.leader, state.map().shore(state.voyage.target)});
    make_landfall(state, squadron, state.voyage.target, report);
  } else {
    send_home(state, squadron, Happening::DrivenHome, report);
  }
  proceed(state, report);
}

// Starboard is to the right of a ship that faces the shore.
void resolve_drift_side(State& state, const Row& row, Report report) {
  Squadron& squadron = state.voyage.squadrons[state.squadron];
  const bool starboard = row.result == Result::Starboard;
  squadron.drift = starboard ? geo::Direction::Anticlockwise : geo::Direction::Clockwise;
  report(befalls(squadron.aboard, starboard ? Happening::DriftsStarboard : Happening::DriftsPort));
  call_for(state, Roll::DriftDistance);
}

void resolve_drift_distance(State& state, const Row& row, Report report) {
  const Map& map = state.map();
  Squadron& squadron = state.voyage.squadrons[state.squadron];
  const geo::BeachId reached = map.adrift_from(state.voyage.target, squadron.drift, row.miles);
  const geo::BeachId beach = clear_of_enemy_ports(state, reached, squadron.drift);
  report(Happened{Happening::Landfall, squadron.aboard.leader, map.shore(beach), row.miles.hundredths});
  make_landfall(state, squadron, beach, report);
  proceed(state, report);
}

// For captured shipping, home is the port that it left. Two halves that both return are one force again.
void send_home(State& state, Squadron& squadron, Happening why, Report report) {
  squadron.passage = Passage::Home;
  report(befalls(squadron.aboard, why));
  if (!state.voyage.captured_port) return;

  Force returned = squadron.aboard;
  returned.place = *state.voyage.captured_port;
  returned.standing = Standing::Active;
  returned.options = defend_or_manoeuvre;
  const Squadron* consort = consort_of(state.voyage, squadron);
  put_ashore(state, returned, consort && consort->passage == Passage::Home ? consort : nullptr);
}

bool arrived_together(const Voyage& voyage) {
  const auto& squadrons = voyage.squadrons;
  return squadrons.size() == 2 && squadrons[0].landfall && squadrons[0].landfall == squadrons[1].landfall;
}

const Leader& senior_offshore(const State& state) {
  return state.voyage.squadrons[arrived_together(state.voyage) ? 0 : state.squadron].aboard.leader;
}

const Squadron* consort_of(const Voyage& voyage, const Squadron& squadron) {
  for (const Squadron& other : voyage.squadrons) {
    if (&other != &squadron) return &other;
  }
  return nullptr;
}

}  // namespace leeward::campaign
