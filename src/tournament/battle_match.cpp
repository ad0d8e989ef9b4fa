#include "tournament/battle_match.hpp"

#include <algorithm>

#include "battle_ai/opponents.hpp"
#include "battle_game/commander.hpp"
#include "simulation/matches.hpp"

namespace leeward::tournament {
namespace {

bool plays_by_rote(const Entrant& entrant) {
  return std::any_of(battle_ai::opponents.begin(), battle_ai::opponents.end(),
                     [&](const battle_ai::Opponent& known) { return known.name == entrant.opponent; });
}

}  // namespace

simulation::Match battle_match(const battle::Scenario& scenario, const BySide<Entrant>& players, std::uint64_t seed) {
  if (plays_by_rote(players.french) && plays_by_rote(players.british)) {
    return simulation::named_battle_match(scenario, {players.french.opponent, players.british.opponent}, seed);
  }
  using battle_game::Commander;
  const BySide<Commander> commanders{Commander(players.french.opponent), Commander(players.british.opponent)};
  const BySide<int> playouts{players.french.playouts, players.british.playouts};
  return [&scenario, commanders, playouts, seed](std::uint64_t game, simulation::Tally& tally) {
    Generator dice(seed, Stream::Dice, game);
    Generator whim(seed, Stream::Opponent, game);
    battle::State state(scenario);
    std::uint64_t steps = 0;
    while (state.stage != battle::Stage::Over) {
      const Seat side = side_of(state.to_act());
      const battle_ai::Orders orders =
          side ? commanders[*side].orders(state.view(side), whim, {.budget = {.playouts = playouts[*side]}})
               : battle_ai::Orders{draw_outcome(state, dice)};
      for (const battle::Step& step : orders) state.apply(step);
      steps += orders.size();
    }
    tally.count(state.winner().value_or(scenario.attacker), steps, state.points(scenario.attacker));
  };
}

}  // namespace leeward::tournament
