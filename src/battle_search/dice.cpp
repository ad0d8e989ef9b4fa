#include "battle_search/dice.hpp"

namespace leeward::battle_search {
namespace {

// 2^32 over the golden ratio. Steps of it round a circle are as evenly spread as any can be.
constexpr std::uint32_t golden_step = 2654435769U;
// After so many guesses that would all have arrived by now, a flank march is taken to be at the table's edge.
constexpr int most_guesses = 32;

std::uint64_t key_of(const State& state, int first, int second) {
  const auto part = [](int value, unsigned shift) { return static_cast<std::uint64_t>(value) << shift; };
  return part(static_cast<int>(state.stage), 48) | part(state.half_bound() + 1, 32) | part(first, 16) | part(second, 0);
}

battle::Chance face_of(int face) { return {static_cast<std::uint8_t>(face)}; }

}  // namespace

battle::Step Dice::roll(const State& state) {
  const auto keyed = [&](int first, int second) {
    return Generator(luck_, Stream::Dice, key_of(state, first, second));
  };
  // Each of a piece's rolls is fair, but over a few of them its luck evens out.
  const auto percentage = [&](PieceId piece, std::size_t kind) {
    const std::uint32_t start =
        Generator(luck_, Stream::Opponent, std::uint64_t{piece} * 4 + kind).below(1U << 31U) * 2;
    const std::uint32_t turn = start + rolls_[piece][kind]++ * golden_step;
    return face_of(static_cast<int>(std::uint64_t{turn} * 100 >> 32U));
  };
  switch (state.stage) {
    case Stage::DrawCard: {
      Generator generator = keyed(state.deck.left.french + state.deck.left.british, 0);
      return draw_outcome(state, generator);
    }
    case Stage::Shoot: return percentage(state.shots[state.next].unit, 0);
    case Stage::TestMorale: return percentage(state.piece, 1);
    case Stage::CrossRough: return percentage(state.moves[0].piece, 2);
    case Stage::CrossObstacle: return percentage(state.charges[state.next].unit, 2);
    default: break;
  }
  const battle::Roll die = state.roll();
  const battle::Melee& melee = state.melee;
  // A melee's dice go by who defends in it, so they are the same whoever is sent to attack.
  Generator generator =
      state.phase == battle::Phase::Combat
          ? keyed(melee.fighters[melee.fighters.size() - 1],
                  state.stage == Stage::HitDie ? melee.dice[0] + melee.dice[1] + melee.dice[2] : melee.counted)
          : keyed(die.piece, static_cast<int>(state.deck.side));
  return face_of(die.lowest + static_cast<int>(generator.below(static_cast<std::uint64_t>(die.faces))));
}

void guess_secrets(State& state, Side guesser, Generator& generator) {
  const battle::Scenario& scenario = *state.scenario;
  const Side enemy = enemy_of(guesser);
  const bool has_rolled_this_bound = enemy == scenario.attacker || state.active == enemy;
  const int rolls = std::max(0, state.bound - (has_rolled_this_bound ? 0 : 1));
  for (std::size_t id = 0; id < scenario.brigades.size(); ++id) {
    const battle::Brigade& brigade = scenario.brigades[id];
    if (brigade.side != enemy) continue;
    state.marches[id] = {};
    if (state.pieces[brigade.brigadier].where != battle::Whereabouts::Marching) continue;
    // Any route and any dice will do that leave it still off the table.
    for (int guess = 0; guess < most_guesses; ++guess) {
      const std::uint32_t route = generator.below(brigade.routes.size());
      const int legs = brigade.routes[route].legs();
      int covered = 0;
      for (int roll = 0; roll < rolls; ++roll)
        covered += scenario.rules.movement.flank_leg.passed_by(static_cast<int>(generator.below(100))) ? 1 : 0;
      state.marches[id] = {static_cast<std::uint8_t>(route), static_cast<std::uint8_t>(std::min(covered, legs - 1))};
      if (covered < legs) break;
    }
  }
}

}  // namespace leeward::battle_search
