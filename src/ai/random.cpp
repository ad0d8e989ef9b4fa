#include "ai/random.hpp"

#include "ai/opponents.hpp"
#include "core/overloaded.hpp"

namespace leeward::ai {
namespace {

using campaign::Place;
using campaign::State;
using campaign::Step;

geo::BeachId any_beach(const State& view, Generator& generator) {
  return static_cast<geo::BeachId>(generator.below(view.map().coast->beaches().size()));
}

Place any_place_in_march(const State& view, Generator& generator) {
  const campaign::Map& map = view.map();
  const Place& from = view.force(view.acting).place;
  Place heading = map.shore(any_beach(view, generator));
  while (heading.landmass != from.landmass) heading = map.shore(any_beach(view, generator));
  const Miles distance{static_cast<std::int32_t>(1 + generator.below(view.march_range.hundredths))};
  return {map.coast->toward(from.landmass, from.at, heading.at, distance), from.landmass};
}

Step with_any_place(Step step, const State& view, Generator& generator) {
  std::visit(Overloaded{
                 [&](campaign::Plan& plan) {
                   plan.port = static_cast<campaign::FrenchPortId>(generator.below(view.map().french_ports.size()));
                   plan.landing = any_beach(view, generator);
                 },
                 [&](campaign::Sail& sail) { sail.landing = any_beach(view, generator); },
                 [&](campaign::Deploy& deploy) { deploy.place = view.map().shore(any_beach(view, generator)); },
                 [&](campaign::March& march) { march.to = any_place_in_march(view, generator); },
                 [](auto& /*needs_no_place*/) {},
             },
             step);
  return step;
}

Step any_of(const campaign::Choices& choices, const State& view, Generator& generator) {
  for (;;) {
    const std::size_t pick = generator.below(choices.listed.size() + choices.open.size());
    if (pick < choices.listed.size()) return choices.listed[pick];
    const Step step = with_any_place(choices.open[pick - choices.listed.size()], view, generator);
    if (view.objection(step).empty()) return step;
  }
}

}  // namespace

Step random_step(const State& view, Generator& generator) { return any_of(view.choices(), view, generator); }

[[gnu::noinline]] Step RandomPlayer::operator()(const State& view, Generator& generator) {
  view.list_choices(choices_);
  return any_of(choices_, view, generator);
}

}  // namespace leeward::ai
