#include "campaign/sequence.hpp"

#include <algorithm>

#include "campaign/british.hpp"
#include "campaign/ports.hpp"
#include "campaign/voyage.hpp"

namespace leeward::campaign {
namespace {

constexpr unsigned flag(Passage passage) { return 1U << static_cast<unsigned>(passage); }

// `passages` has a flag for each squadron's.
bool roll_for_squadron(State& state, unsigned passages, Passage passage, Roll roll) {
  if ((passages & flag(passage)) == 0) return false;
  state.squadron = state.voyage.squadrons[0].passage == passage ? 0 : 1;
  call_for(state, roll);
  return true;
}

unsigned passages_of(const Voyage& voyage) {
  const auto& squadrons = voyage.squadrons;
  return (squadrons.empty() ? 0 : flag(squadrons[0].passage)) | (squadrons.size() < 2 ? 0 : flag(squadrons[1].passage));
}

bool roll_at_sea(State& state, unsigned passages) {
  if (roll_for_squadron(state, passages, Passage::Out, Roll::Food)) return true;
  if ((passages & flag(Passage::Provisioned)) != 0) {
    return roll_for_squadron(state, passages, Passage::Provisioned, crossing_roll(state.map(), state.voyage.target));
  }
  return roll_for_squadron(state, passages, Passage::Sailing, Roll::Arrival) ||
         roll_for_squadron(state, passages, Passage::Offshore, Roll::Disembark);
}

// What a force needs next, the most urgent first.
enum class Need : std::uint8_t { Reception, Shipping, Foothold, Orders, Nothing };

Need need_of(const Force& force) {
  if (force.standing == Standing::OnBeach) return Need::Reception;
  if (force.shipping == Shipping::BeingSought) return Need::Shipping;
  if (force.standing == Standing::NeedsFoothold) return Need::Foothold;
  return force.standing == Standing::Active ? Need::Orders : Need::Nothing;
}

// Turns to the first of the forces with the most urgent need.
Need turn_to_neediest(State& state) {
  Need most_urgent = Need::Nothing;
  for (const Force& force : state.forces) {
    if (const Need need = need_of(force); need < most_urgent) {
      most_urgent = need;
      state.acting = force.id;
    }
  }
  return most_urgent;
}

// Britain retakes the towns of every landmass with no French force on it.
[[gnu::noinline]] void recapture(State& state, Report report) {
  const Map& map = state.map();
  Sites at_stake = state.held;
  if (state.quarters_held.any()) at_stake.set(map.london);
  for_each_site(at_stake, [&](SiteId site) {
    const Place town = map.town(site);
    const auto guards = [&](const Force& force) { return force.place.landmass == town.landmass; };
    if (std::any_of(state.forces.begin(), state.forces.end(), guards)) return;
    state.held.reset(site);
    if (site == map.london) state.quarters_held.reset();
    report(Happened{.what = Happening::TownRetaken, .place = town});
  });
}

void end_turn(State& state, Report report) {
  if (state.rules().recapture && (!no_sites(state.held) || state.quarters_held.any())) recapture(state, report);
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
  const unsigned passages = passages_of(state.voyage);
  if (roll_for_squadron(state, passages, Passage::Stopped, Roll::Stopped)) return;

  if (britain_must_deploy(state)) {
    state.stage = Stage::Deploy;
    return;
  }

  if (roll_at_sea(state, passages)) return;

  switch (turn_to_neediest(state)) {
    case Need::Reception: call_for(state, Roll::Reception); break;
    case Need::Shipping: call_for(state, Roll::Shipping); break;
    case Need::Foothold: state.stage = Stage::Foothold; break;
    case Need::Orders: state.stage = Stage::Orders; break;
    case Need::Nothing: end_turn(state, report); break;
  }
}

}  // namespace leeward::campaign
