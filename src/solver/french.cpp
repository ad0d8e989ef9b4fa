// The `best` France.
#include "campaign/british.hpp"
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
  const Aim& aim = tables.duel ? tables.duel->draw_aim(turns_left(view), generator)
                               : tables.strategy->aim(tables.strategy->garrison(view), tables.strategy->absent(view));
  return usual_plan(view, aim.port, aim.beach);
}

Step foothold_step(const Tables& tables, const State& view) {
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

std::optional<Step> base_step(const Strategy& strategy, const Base& base, const State& view) {
  const Garrison garrison = strategy.garrison(view);
  const Strategy::Ruling* ruling = strategy.ruling(garrison);
  if (ruling == nullptr || !garrison.members[ruling->choice].active()) return std::nullopt;
  for (const Force& force : view.forces) {
    if (force.standing != campaign::Standing::Active || !strategy.belongs_to_base(view, force)) continue;
    if (base.kind_of(force) != garrison.members[ruling->choice].kind()) continue;
    return Order{ruling->crosses && !force.tried_small_craft ? Verb::SmallCraft : Verb::Wait, force.id};
  }
  return std::nullopt;
}

std::optional<Step> shipping_step(const Prospects& prospects, const State& view, const Force& force) {
  if (force.shipping == campaign::Shipping::None || prospects.sailing(view, force) <= prospects.by_land(view, force)) {
    return std::nullopt;
  }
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
  const Force& force = *std::find_if(view.forces.begin(), view.forces.end(),
                                     [](const Force& each) { return each.standing == campaign::Standing::Active; });
  if (const auto& strategy = tables.strategy; strategy && strategy->base() && strategy->belongs_to_base(view, force)) {
    if (const std::optional<Step> step = base_step(*strategy, *strategy->base(), view)) return *step;
  }
  if (const std::optional<Step> step = shipping_step(tables.prospects, view, force)) return *step;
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

Step french_step(const Tables& tables, const State& view, Generator& generator) {
  switch (view.stage) {
    case campaign::Stage::Plan: return plan_step(tables, view, generator);
    case campaign::Stage::Foothold: return foothold_step(tables, view);
    case campaign::Stage::March: return campaign::March{best_march(tables.prospects, view)};
    default: return order_step(tables, view);
  }
}

}  // namespace leeward::solver
