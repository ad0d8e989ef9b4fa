// Lists what is legal by asking the rules, so that the list and the rules cannot disagree.
#include "campaign/british.hpp"
#include "campaign/landing.hpp"
#include "campaign/orders.hpp"
#include "campaign/plan.hpp"
#include "campaign/ports.hpp"
#include "campaign/state.hpp"

namespace leeward::campaign {
namespace {

template <typename Decision>
void offer(const State& state, Choices& choices, const Decision& decision) {
  if (objection_to(state, decision).empty()) choices.listed.emplace_back(decision);
}

void offer_orders(const State& state, Choices& choices, const Force& force) {
  const std::size_t targets = force.place.town == state.map().london ? state.map().quarters.size() : 1;
  for (std::size_t quarter = 0; quarter < targets; ++quarter) {
    offer(state, choices, Attack{force.id, static_cast<std::uint8_t>(quarter)});
  }
  for (const Verb verb : {Verb::Manoeuvre, Verb::Defend, Verb::Wait, Verb::SmallCraft, Verb::SeekShipping}) {
    offer(state, choices, Order{verb, force.id});
  }
  for (const Force& other : state.forces) {
    // Two active forces merge alike whichever is asked, so only the first is offered it.
    if (&other > &force || other.standing == Standing::Waiting) offer(state, choices, Merge{force.id, other.id});
  }
  if (force.standing == Standing::Active && may_sail(state, force)) choices.open.emplace_back(Sail{force.id});
}

}  // namespace

Choices State::choices() const {
  Choices found;
  list_choices(found);
  return found;
}

void State::list_choices(Choices& found) const {
  found.listed.clear();
  found.open.clear();
  const auto offer_towns_about = [&](Miles range, auto step_to) {
    map().for_each_town_about(force(acting).place, range, [&](SiteId town) { offer(*this, found, step_to(town)); });
  };
  switch (stage) {
    case Stage::Plan:
      if (can_send_expedition(*this)) found.open.emplace_back(usual_plan(*this, 0, 0));
      offer(*this, found, StayHome{});
      break;
    case Stage::Deploy:
      if (british_units_to_place(*this) > 0) found.open.emplace_back(Deploy{});
      for (SiteId town = 0; town < map().site_count(); ++town) offer(*this, found, Deploy{map().town(town)});
      offer(*this, found, Ready{});
      break;
    case Stage::Foothold:
      offer_towns_about(rules().foothold_range, [](SiteId town) { return Foothold{town}; });
      offer(*this, found, Foothold{});
      break;
    case Stage::Orders:
      for (const Force& each : forces) offer_orders(*this, found, each);
      break;
    case Stage::March:
      found.open.emplace_back(March{});
      offer_towns_about(march_range, [&](SiteId town) { return March{map().town(town)}; });
      if (const Place& here = force(acting).place; !here.in_town()) offer(*this, found, March{here});
      break;
    default: break;
  }
}

}  // namespace leeward::campaign
