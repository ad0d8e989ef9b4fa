#include "battle_ai/play.hpp"

#include <stdexcept>

#include "battle/placing.hpp"

namespace leeward::battle::test {

void advise(Script& script, std::uint64_t seed) {
  Generator generator(seed, Stream::Opponent, 0);
  for (const Step& step : steady(script.state.view(side_of(script.state.to_act())), generator)) script.take(step);
}

void steady_moves(Script& script) {
  while (script.state.phase == Phase::Movement) {
    if (script.state.stage == Stage::CrossRough) {
      script.roll({hit});
    } else {
      advise(script);
    }
  }
  script.roll({6, 6});
  script.end_fire();
}

State checked_battle(const Scenario& scenario, BySide<battle_ai::Player> players, std::uint64_t seed, Report report) {
  const auto check = [](const State& state, const Step& step) {
    if (std::holds_alternative<Chance>(step)) return;
    if (const Objection objection = state.objection(step); !objection.empty()) {
      throw std::logic_error(std::string(objection));
    }
  };
  return battle_ai::play_out(State(scenario), players, seed, check, report);
}

double wins_of(Side side, const Scenario& scenario, BySide<battle_ai::Player> players, int battles) {
  int wins = 0;
  for (int seed = 0; seed < battles; ++seed) {
    if (battle_ai::play_out(State(scenario), players, seed).winner() == side) ++wins;
  }
  return 100.0 * wins / battles;
}

double inches_between(const State& state, PieceId a, PieceId b) { return distance(state, a, b).hundredths / 100.0; }

}  // namespace leeward::battle::test
