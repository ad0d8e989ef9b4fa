// Lists what is legal by asking the rules, so that the list and the rules cannot disagree.
#include "campaign/british.hpp"
#include "campaign/plan.hpp"
#include "campaign/ports.hpp"
#include "campaign/state.hpp"

namespace leeward::campaign {
namespace {

void offer(const State& state, Choices& choices, const Step& step) {
  if (state.objection(step).empty()) choices.listed.push_back(step);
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
  const auto offer_each_town = [&](auto step_to) {
    for (SiteId town = 0; town < map().site_count(); ++town) offer(*this, found, step_to(town));
  };
  switch (stage) {
    case Stage::Plan:
      if (can_send_expedition(*this)) found.open.emplace_back(usual_plan(*this, 0, 0));
      offer(*this, found, StayHome{});
      break;
    case Stage::Deploy:
      if (british_units_to_place(*this) > 0) found.open.emplace_back(Deploy{});
      offer_each_town([&](SiteId town) { return Deploy{map().town(town)}; });
      offer(*this, found, Ready{});
      break;
    case Stage::Foothold:
      offer_each_town([](SiteId town) { return Foothold{town}; });
      offer(*this, found, Foothold{});
      break;
    case Stage::Orders:
      for (const Force& each : forces) offer_orders(*this, found, each);
      break;
    case Stage::March:
      found.open.emplace_back(March{});
      offer_each_town([&](SiteId town) { return March{map().town(town)}; });
      if (const Place& here = force(acting).place; !here.in_town()) offer(*this, found, March{here});
      break;
    default: break;
  }
}

}  // namespace leeward::campaign
