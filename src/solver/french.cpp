// The `best` France.
#include "campaign/british.hpp"
#include "campaign/flatten.hpp"
#include "campaign/orders.hpp"
#include "campaign/plan.hpp"
#include "campaign/ports.hpp"
#include "solver/tables.hpp"

namespace leeward::solver {
namespace {

using campaign::Order;
using campaign::Step;
using campaign::Verb;

Step plan_step(const Tables& tables, const State& view, Generator& generator) {
  if (!can_send_expedition(view)) return campaign::StayHome{};
  const Strategy* strategy = tables.strategy.get();
  const Aim& aim = tables.duel
                       ? tables.duel->draw_aim(turns_left(view), generator)
                       : strategy->aim(strategy->garrison(view), strategy->absent(view), view.quarters_held.any());
  return usual_plan(view, aim.port, aim.beach);
}

[[gnu::noinline]] Step foothold_step(const Tables& tables, const State& view) {
  const Force& force = view.force(view.acting);
  const auto known = [&](std::optional<geo::BeachId> beach) {
    return beach && view.zones.empty() && view.map().shore(*beach) == force.place ? tables.shores.plain_foothold(*beach)
                                                                                  : std::nullopt;
  };
  std::optional<campaign::SiteId> town;
  if (tables.strategy && tables.strategy->base()) town = known(tables.strategy->base()->far_shore());
  for (const campaign::Squadron& squadron : view.voyage.squadrons) {
    if (!town) town = known(squadron.landfall);
  }
  return campaign::Foothold{town ? *town : tables.prospects.foothold(view, force).town};
}

Step errand_step(const Strategy& strategy, const State& view, const Force& force, Strategy::Errand errand) {
  using Errand = Strategy::Errand;
  if (errand == Errand::SeekShipping) return Order{Verb::SeekShipping, force.id};
  if (errand == Errand::Sail && may_sail(view, force))
    return campaign::Sail{force.id, strategy.direct(turns_left(view), 0).beach};
  return Order{errand == Errand::Wait || force.tried_small_craft ? Verb::Wait : Verb::SmallCraft, force.id};
}

std::optional<Step> base_step(const Strategy& strategy, const State& view) {
  const Garrison garrison = strategy.garrison(view);
  const std::optional<Strategy::Bidding> bidding = strategy.bidding(garrison, view.quarters_held.any());
  if (!bidding) return std::nullopt;
  for (const Force& force : view.forces) {
    if (force.standing != campaign::Standing::Active || !strategy.belongs_to_base(view, force)) continue;
    if (strategy.member(force) == garrison.members[bidding->choice])
      return errand_step(strategy, view, force, bidding->errand);
  }
  return std::nullopt;
}

// Forces on the base go last, when they know whether a quarter has fallen.
const Force& next_to_act(const Strategy* strategy, const State& view) {
  const auto active = [](const Force& force) { return force.standing == campaign::Standing::Active; };
  const Force* first = std::find_if(view.forces.begin(), view.forces.end(), active);
  if (strategy == nullptr) return *first;
  const Force* elsewhere = std::find_if(first, view.forces.end(), [&](const Force& force) {
    return active(force) && !strategy->belongs_to_base(view, force);
  });
  return elsewhere == view.forces.end() ? *first : *elsewhere;
}

[[gnu::noinline]] std::optional<Step> shipping_step(const Prospects& prospects, const State& view, const Force& force) {
  if (prospects.sailing(view, force) <= prospects.by_land(view, force)) return std::nullopt;
  for (const Step& step :
       {Step{campaign::Sail{force.id, prospects.sailing_target()}}, Step{Order{Verb::SeekShipping, force.id}}}) {
    if (view.objection(step).empty()) return step;
  }
  return std::nullopt;
}

Move move_of(const Prospects& prospects, const State& view, const Force& force) {
  const Posture posture = posture_of(view, force);
  const bool weary = force.rolls > weary_rolls && (!view.zones.empty() || !prospects.roads().serves(force.place));
  if (weary || prospects.goal_of(view, force.place) == campaign::no_site) {
    if (posture.wait) return Move::Wait;
    return posture.defend ? Move::Defend : Move::Manoeuvre;
  }
  const auto [field, condition, band] = prospects.bearing(view, force);
  if (view.zones.empty()) return field->best(condition, band, posture).move;
  return field->best(condition, band, posture, british_units_in_area(view, force.place)).move;
}

Step order_step(const Tables& tables, const State& view) {
  const Force& force = next_to_act(tables.strategy.get(), view);
  if (const auto& strategy = tables.strategy; strategy && strategy->belongs_to_base(view, force)) {
    if (const std::optional<Step> step = base_step(*strategy, view)) return *step;
  }
  if (force.shipping != campaign::Shipping::None) {
    if (const std::optional<Step> step = shipping_step(tables.prospects, view, force)) return *step;
  }
  if (!tables.prospects.roads().serves(force.place) && view.map().is_small_island(force.place.landmass)) {
    return Order{force.tried_small_craft ? Verb::Wait : Verb::SmallCraft, force.id};
  }

  switch (move_of(tables.prospects, view, force)) {
    case Move::Defend: return Order{Verb::Defend, force.id};
    case Move::Manoeuvre: return Order{Verb::Manoeuvre, force.id};
    case Move::Wait: return Order{Verb::Wait, force.id};
    case Move::Attack: break;
  }
  std::uint8_t quarter = 0;
  while (view.quarters_held[quarter]) ++quarter;
  return campaign::Attack{force.id, quarter};
}

}  // namespace

LEEWARD_FLATTEN Step french_step(const Tables& tables, const State& view, Generator& generator) {
  switch (view.stage) {
    case campaign::Stage::Plan: return plan_step(tables, view, generator);
    case campaign::Stage::Foothold: return foothold_step(tables, view);
    case campaign::Stage::March: return campaign::March{best_march(tables.prospects, view)};
    default: return order_step(tables, view);
  }
}

}  // namespace leeward::solver
