#include "campaign/sequence.hpp"

#include <algorithm>

#include "campaign/british.hpp"
#include "campaign/ports.hpp"
#include "campaign/voyage.hpp"

namespace leeward::campaign {
namespace {

bool roll_for_squadron(State& state, Passage passage, Roll roll) {
  for (std::size_t index = 0; index < state.voyage.squadrons.size(); ++index) {
    if (state.voyage.squadrons[index].passage != passage) continue;
    state.squadron = static_cast<std::uint8_t>(index);
    call_for(state, roll);
    return true;
  }
  return false;
}

template <typename Test>
bool turn_to_force(State& state, Test test) {
  const Force* found = std::find_if(state.forces.begin(), state.forces.end(), test);
  if (found == state.forces.end()) return false;
  state.acting = found->id;
  return true;
}

bool turn_to_standing(State& state, Standing standing) {
  return turn_to_force(state, [standing](const Force& force) { return force.standing == standing; });
}

// Britain retakes the towns of every landmass with no French force on it.
void recapture(State& state, Report report) {
  if (state.held.none() && state.quarters_held.none()) return;
  const Map& map = state.map();
  for (SiteId site = 0; site < map.site_count(); ++site) {
    if (!state.held[site] && (site != map.london || state.quarters_held.none())) continue;
    const Place town = map.town(site);
    const auto guards = [&](const Force& force) { return force.place.landmass == town.landmass; };
    if (std::any_of(state.forces.begin(), state.forces.end(), guards)) continue;
    state.held.reset(site);
    if (site == map.london) state.quarters_held.reset();
    report(Happened{.what = Happening::TownRetaken, .place = town});
  }
}

void end_turn(State& state, Report report) {
  if (state.rules().recapture) recapture(state, report);
  if (state.turn == state.rules().turns) {
    state.stage = Stage::BritishWin;
    report(Happened{.what = Happening::TimeRunsOut});
  } else {
    begin_turn(state, report);
  }
}

}  // namespace

void begin_turn(State& state, Report report) {
  ++state.turn;
  state.stage = Stage::Plan;
  state.zones.clear();
  for (Force& force : state.forces) {
    force.standing = Standing::Active;
    force.options = free_choice;
    force.rolls = 0;
    force.forced_out = false;
    force.tried_small_craft = false;
    force.shipping = in_held_port(state, force) ? Shipping::MaySeek : Shipping::None;
  }
  report(Happened{.what = Happening::TurnBegins, .amount = state.turn});
}

void proceed(State& state, Report report) {
  if (roll_for_squadron(state, Passage::Stopped, Roll::Stopped)) return;

  if (britain_must_deploy(state)) {
    state.stage = Stage::Deploy;
    return;
  }

  if (roll_for_squadron(state, Passage::Out, Roll::Food) ||
      roll_for_squadron(state, Passage::Provisioned, crossing_roll(state.map(), state.voyage.target)) ||
      roll_for_squadron(state, Passage::Sailing, Roll::Arrival) ||
      roll_for_squadron(state, Passage::Offshore, Roll::Disembark)) {
    return;
  }

  if (turn_to_standing(state, Standing::OnBeach)) {
    call_for(state, Roll::Reception);
  } else if (turn_to_force(state, [](const Force& force) { return force.shipping == Shipping::BeingSought; })) {
    call_for(state, Roll::Shipping);
  } else if (turn_to_standing(state, Standing::NeedsFoothold)) {
    state.stage = Stage::Foothold;
  } else if (turn_to_standing(state, Standing::Active)) {
    state.stage = Stage::Orders;
  } else {
    end_turn(state, report);
  }
}

}  // namespace leeward::campaign
