// Exact odds, by following every outcome of a game's own rules.
#pragma once

#include <cstdint>
#include <map>
#include <utility>
#include <vector>

#include "analysis/fraction.hpp"
#include "core/game.hpp"

namespace leeward::analysis {

// Calls `visit(state, chance)` for each way that the dice can lead to a decision, the end, or a state that is
// `settled`. Outcomes that lead to the same state are followed once.
template <Game State, typename Settled, typename Visit>
void enumerate(const State& state, const Settled& settled, const Visit& visit, Fraction chance = {1, 1}) {
  if (state.to_act() != Actor::Chance || settled(state)) {
    visit(state, chance);
    return;
  }
  std::vector<std::pair<State, std::uint64_t>> sequels;
  std::uint64_t total = 0;
  for (const auto& outcome : state.outcomes()) {
    State next = state;
    next.apply(outcome.step);
    total += outcome.weight;
    if (sequels.empty() || !(sequels.back().first == next)) sequels.emplace_back(next, 0);
    sequels.back().second += outcome.weight;
  }
  for (const auto& sequel : sequels)
    enumerate(sequel.first, settled, visit, chance * Fraction::of(sequel.second, total));
}

// The same walk, a die at a time, for questions with too many ways to follow singly. States with the same
// `key_of(state)` after the same number of dice must have the same future, as far as the question goes, and the first
// stands for all. `visit(before, after, chance)` sees each die's effect, and says whether to go on from there.
// The chance is a Fraction or a Figure.
template <typename Chance, Game State, typename KeyOf, typename Visit>
void enumerate_merging(const State& start, const KeyOf& key_of, const Visit& visit) {
  using Wave = std::map<decltype(key_of(start)), std::pair<State, Chance>>;
  Wave wave;
  if (start.to_act() == Actor::Chance) wave.try_emplace(key_of(start), start, Fraction{1, 1});
  while (!wave.empty()) {
    for (const auto& entry : std::exchange(wave, {})) {
      const State& before = entry.second.first;
      const auto outcomes = before.outcomes();
      std::uint64_t total = 0;
      for (const auto& outcome : outcomes) total += outcome.weight;
      for (const auto& outcome : outcomes) {
        State after = before;
        after.apply(outcome.step);
        const Chance chance = entry.second.second * Fraction::of(outcome.weight, total);
        if (!visit(before, after, chance) || after.to_act() != Actor::Chance) continue;
        wave.try_emplace(key_of(after), after, Fraction{}).first->second.second += chance;
      }
    }
  }
}

}  // namespace leeward::analysis
