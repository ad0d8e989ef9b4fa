// The flank march. It is drawn by lot, weighted towards rich towns and short ways, so that it cannot be foreseen.
#include "battle_ai/measures.hpp"
#include "battle_ai/phases.hpp"

namespace leeward::battle_ai {
namespace {

std::uint32_t tickets_for(const State& state, const battle::Route& route) {
  // It moves from the bound after its last leg.
  const int moves_on_the_table = state.scenario->bounds - route.legs();
  if (moves_on_the_table <= 0) return 1;
  const int points = std::max(1, state.scenario->towns[route.entry].points);
  return static_cast<std::uint32_t>(100 * std::min(points, 1000) * moves_on_the_table / route.legs());
}

}  // namespace

battle::ChooseRoute choose_route(const State& view, Generator& generator) {
  const std::vector<battle::Route>& routes = view.scenario->brigades[view.brigade].routes;
  std::uint32_t total = 0;
  for (const battle::Route& route : routes) total += tickets_for(view, route);
  std::uint32_t ticket = generator.below(total);
  std::uint8_t chosen = 0;
  for (; ticket >= tickets_for(view, routes[chosen]); ++chosen) ticket -= tickets_for(view, routes[chosen]);
  return {chosen};
}

}  // namespace leeward::battle_ai
