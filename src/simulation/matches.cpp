#include "simulation/matches.hpp"

#include <string>
#include <utility>

#include "ai/opponents.hpp"
#include "ai/steady.hpp"
#include "core/bad_input.hpp"
#include "core/limits.hpp"

namespace leeward::simulation {
namespace {

[[noreturn]] void give_up(const campaign::State& state) {
  const std::string cure = state.rules().turns == 0 ? "give it an end with --rule turns=N"
                                                    : "shorten it with --rule turns=N or --rule rolls_per_turn=N";
  throw BadInput("a game had no winner after " + std::to_string(limits::steps) + " steps, in turn " +
                 std::to_string(state.turn) + ", and may never have one: " + cure);
}

}  // namespace

CampaignPlayer campaign_player(std::string_view name, const campaign::Scenario& /*scenario*/) {
  if (name == "steady") return ai::SteadyPlayer();
  if (name == "random") return ai::RandomPlayer();
  for (const ai::Opponent& opponent : ai::opponents) {
    if (opponent.name == name) return opponent.choose;
  }
  return {};
}

Match campaign_match(const campaign::Scenario& scenario, BySide<CampaignPlayer> players, std::uint64_t seed) {
  return [start = campaign::State(scenario), sides = std::move(players), seed](std::uint64_t game, Tally& tally) {
    CampaignDice dice(seed, game);
    Generator whim(seed, Stream::Opponent, game);
    campaign::State state = start;
    for (std::uint64_t steps = 0; steps < limits::steps; ++steps) {
      const Actor actor = state.to_act();
      if (actor == Actor::Chance) {
        state.apply(dice.roll());
      } else if (actor == Actor::French) {
        // Nothing is hidden from France, so its view needs no copy.
        state.apply(sides.french(state, whim));
      } else if (const std::optional<Side> winner = state.winner()) {
        tally.count(*winner, steps, state.turn);
        return;
      } else {
        state.apply(sides.british(state.view(Side::British), whim));
      }
    }
    give_up(state);
  };
}

Match battle_match(const battle::Scenario& scenario, BySide<battle_ai::Player> players, std::uint64_t seed) {
  return [&scenario, players, seed](std::uint64_t game, Tally& tally) {
    constexpr std::uint64_t half = std::uint64_t{1} << 31U;
    Generator seeds(seed, Stream::Dice, game);
    const std::uint64_t high = seeds.below(half);
    std::uint64_t steps = 0;
    const battle::State end = battle_ai::play_out(battle::State(scenario), players, high * half + seeds.below(half),
                                                  [&](const battle::State&, const battle::Step&) { ++steps; });
    tally.count(end.winner().value_or(scenario.attacker), steps, end.points(scenario.attacker));
  };
}

}  // namespace leeward::simulation
