#include "campaign/orders.hpp"

#include "campaign/sequence.hpp"

namespace leeward::campaign {
namespace {

Options options_now(const State& state, const Force& force) {
  if (state.map().is_small_island(force.place.landmass)) return {.wait = true};
  // A force whose last permitted roll was a successful defence has gone defensive already.
  if (out_of_rolls(state, force)) return {.defend = !force.options.wait, .wait = force.options.wait};
  return force.options;
}

Objection unless(bool allowed, Objection objection) { return allowed ? Objection{} : objection; }

}  // namespace

bool free_to_embark(const State& state, const Force& force) {
  return !force.forced_out && (!out_of_rolls(state, force) || state.map().is_small_island(force.place.landmass));
}

Objection objection_to_ordering(const State& state, ForceId force) {
  if (state.stage != Stage::Orders) return "no force can be given orders now";
  const Force* found = state.find_force(force);
  if (!found) return "there is no such force ashore";
  return unless(found->standing == Standing::Active, "that force is waiting for the next turn");
}

Objection objection_to(const State& state, const Order& order) {
  if (const Objection objection = objection_to_ordering(state, order.force); !objection.empty()) return objection;
  const Force& force = state.force(order.force);
  const Options options = options_now(state, force);
  switch (order.verb) {
    case Verb::Defend: return unless(options.defend, "that force may not go defensive now");
    case Verb::Manoeuvre: return unless(options.manoeuvre, "that force may not manoeuvre now");
    case Verb::Wait: return unless(options.wait, "a force may wait only after a successful defence");
    case Verb::SeekShipping:
      return unless(force.shipping == Shipping::MaySeek && free_to_embark(state, force),
                    "only a force that began the turn in a held port may seek shipping, and only once");
    case Verb::SmallCraft:
      return unless(state.map().is_small_island(force.place.landmass) && !force.tried_small_craft,
                    "small craft can be tried only from a small island, and once a turn");
  }
  return "there is no such order";
}

Objection objection_to(const State& state, const Attack& attack) {
  if (const Objection objection = objection_to_ordering(state, attack.force); !objection.empty()) return objection;
  const Force& force = state.force(attack.force);
  if (!options_now(state, force).attack) return "that force may not attack now";
  if (!force.place.in_town()) return "an attack must start from a town's suburb";
  if (force.place.town != state.map().london) {
    return unless(!state.held[force.place.town], "France holds that town already");
  }
  if (attack.quarter >= state.map().quarters.size()) return "an attack on London must name one of its quarters";
  return unless(!state.quarters_held[attack.quarter], "France holds that quarter already");
}

Objection objection_to(const State& state, const March& march) {
  if (state.stage != Stage::March) return "a destination is chosen only after a successful manoeuvre";
  const Force& force = state.force(state.acting);
  if (!state.map().is_on_land(march.to)) return "a march must end on land";
  if (march.to.landmass != force.place.landmass) return "a march cannot cross the sea";
  if (force.forced_out && force.place.in_town() && march.to.at == force.place.at) {
    return "a force that was forced out may not end in the town that it left";
  }
  return unless(state.map().within_march(force.place, march.to, state.march_range), "that is beyond this march");
}

Objection objection_to(const State& state, const Merge& merge) {
  if (const Objection objection = objection_to_ordering(state, merge.force); !objection.empty()) return objection;
  const Force* other = state.find_force(merge.with);
  if (!other || merge.with == merge.force) return "there is no such force to merge with";
  const Place& place = state.force(merge.force).place;
  const bool near = geo::within(place.at, other->place.at, state.rules().merge_range);
  return unless(near && place.landmass == other->place.landmass, "those forces are too far apart to merge");
}

void decide(State& state, const Order& order, Report report) {
  state.acting = order.force;
  Force& force = state.force(order.force);
  switch (order.verb) {
    case Verb::Defend: call_for(state, Roll::Defend); break;
    case Verb::Manoeuvre: call_for(state, Roll::Manoeuvre); break;
    case Verb::SmallCraft: call_for(state, Roll::SmallCraft); break;
    case Verb::SeekShipping: call_for(state, Roll::Shipping); break;
    case Verb::Wait:
      force.standing = Standing::Waiting;
      report(befalls(force, Happening::Waits));
      proceed(state, report);
      break;
  }
}

void decide(State& state, const Attack& attack, Report /*report*/) {
  state.acting = attack.force;
  state.quarter = attack.quarter;
  call_for(state, Roll::Attack);
}

void decide(State& state, const March& march, Report report) {
  Force& force = state.force(state.acting);
  const Place from = force.place;
  force.place = march.to;
  force.options = free_choice;
  force.forced_out = false;
  if (march.to == from) {
    report(befalls(force, Happening::Halts));
  } else {
    force.shipping = Shipping::None;
    report(Happened{.what = Happening::Marches, .leader = force.leader, .place = force.place, .from = from});
  }
  proceed(state, report);
}

void decide(State& state, const Merge& merge, Report report) {
  Force& force = state.force(merge.force);
  Force& other = state.force(merge.with);
  force = merged(force, other);
  report(befalls(force, Happening::Merges, force.units()));
  state.forces.erase(&other);
  proceed(state, report);
}

}  // namespace leeward::campaign
