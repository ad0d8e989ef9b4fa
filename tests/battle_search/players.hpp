// The searching opponent on small budgets, in the form that a playout takes.
#pragma once

#include "battle_ai/play.hpp"
#include "battle_search/search.hpp"

namespace leeward::battle::test {

template <int Playouts>
battle_ai::Orders searching(const State& view, Generator& generator) {
  return battle_search::choose(view, generator, {.playouts = Playouts, .threads = 1});
}

// Ampton between steady players, up to the first decision of a kind that falls to a side in or after a bound.
inline State ampton_at(Stage stage, Side side, int bound, std::uint64_t seed = 0) {
  State state(ampton());
  battle_ai::play_until(
      state, {steady, steady}, seed, [](const State&, const Step&) {},
      [&](const State& now) { return now.stage == stage && now.to_act() == actor_of(side) && now.bound >= bound; });
  return state;
}

// Throws at the first step that is not legal.
inline State obeying(State state, const battle_ai::Orders& orders) {
  for (const Step& step : orders) {
    if (const Objection objection = state.objection(step); !objection.empty())
      throw std::logic_error(std::string(objection));
    state.apply(step);
  }
  return state;
}

}  // namespace leeward::battle::test
