// Hands each step to the rule that deals with it.
#include "campaign/state.hpp"

#include "campaign/ashore.hpp"
#include "campaign/blockade.hpp"
#include "campaign/british.hpp"
#include "campaign/flatten.hpp"
#include "campaign/islands.hpp"
#include "campaign/landing.hpp"
#include "campaign/orders.hpp"
#include "campaign/plan.hpp"
#include "campaign/ports.hpp"
#include "campaign/sequence.hpp"
#include "campaign/voyage.hpp"
#include "core/overloaded.hpp"

namespace leeward::campaign {
namespace {

// Each case looks up its own row, so that the compiler knows which modifiers can apply.
void decide(State& state, Die die, Report report) {
  const auto row = [&]() -> const Row& {
    const PendingRoll pending = state.pending_roll();
    report(Rolled{pending, die.face});
    return pending.row(die.face, state.rules());
  };
  switch (state.roll) {
    case Roll::Blockade: resolve_blockade(state, row(), report); break;
    case Roll::WhoGetsOut: resolve_who_gets_out(state, row(), report); break;
    case Roll::LoneSquadron: resolve_lone_squadron(state, row(), report); break;
    case Roll::Stopped: resolve_stopped(state, row(), report); break;
    case Roll::Food: resolve_food(state, row(), report); break;
    case Roll::CrossingSouth:
    case Roll::CrossingWest:
    case Roll::CrossingScotland: resolve_crossing(state, row(), report); break;
    case Roll::Arrival: resolve_arrival(state, row(), report); break;
    case Roll::DriftSide: resolve_drift_side(state, row(), report); break;
    case Roll::DriftDistance: resolve_drift_distance(state, row(), report); break;
    case Roll::Disembark: resolve_disembark(state, row(), report); break;
    case Roll::Reception: resolve_reception(state, row(), report); break;
    case Roll::Skirmish: resolve_skirmish(state, row(), report); break;
    case Roll::SmallCraft: resolve_small_craft(state, row(), report); break;
    case Roll::Defend: resolve_defence(state, row(), report); break;
    case Roll::Manoeuvre: resolve_manoeuvre(state, row(), report); break;
    case Roll::MarchDistance: resolve_march_distance(state, row(), report); break;
    case Roll::Attack: resolve_attack(state, row(), report); break;
    case Roll::Shipping: resolve_shipping(state, row(), report); break;
  }
}

}  // namespace

State::State(const Scenario& fixed, Report report) : scenario(&fixed) { begin_turn(*this, report); }

// NOLINTNEXTLINE(readability-convert-member-functions-to-static): in other games it depends on the state.
std::array<Outcome<Step>, die_faces> State::outcomes() const {
  return {{{Die{1}}, {Die{2}}, {Die{3}}, {Die{4}}, {Die{5}}, {Die{6}}}};
}

Objection State::objection(const Step& step) const {
  if (winner()) return "the game is over";
  return std::visit(Overloaded{
                        [&](const Die& die) -> Objection {
                          if (stage != Stage::Roll) return "no die is to be rolled now";
                          if (die.face < 1 || die.face > die_faces) return "a die shows 1 to 6";
                          return {};
                        },
                        [&](const auto& decision) { return objection_to(*this, decision); },
                    },
                    step);
}

void State::apply(const Step& step, Report report) {
  std::visit([&](const auto& taken) { decide(*this, taken, report); }, step);
}

LEEWARD_FLATTEN void State::apply(const Step& step) {
  std::visit(Overloaded{[&](Die die) { apply(die); }, [&](const auto& decision) { decide(*this, decision, Report()); }},
             step);
}

LEEWARD_FLATTEN [[gnu::noinline]] void State::apply(Die die) { decide(*this, die, Report()); }

State State::view(Seat seat) const {
  State seen = *this;
  if (!voyage.secret || seat == Side::French) return seen;
  seen.voyage.port = 0;
  seen.voyage.target = 0;
  for (Squadron& hidden : seen.voyage.squadrons) {
    hidden.aboard.leader.general = stand_in;
    hidden.aboard.generals = 0;
  }
  return seen;
}

const Force* State::find_force(ForceId id) const {
  for (const Force& each : forces) {
    if (each.id == id) return &each;
  }
  return nullptr;
}

const Force& State::force(ForceId id) const { return *find_force(id); }

Force& State::force(ForceId id) { return forces[find_force(id) - forces.begin()]; }

}  // namespace leeward::campaign
