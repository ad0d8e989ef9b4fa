#include "battle_ai/measures.hpp"

namespace leeward::battle_ai {

double mean_dice(const battle::StrikeTerms& terms) {
  const double extra = terms.extra_die.chance();
  return terms.dice(true) * extra + terms.dice(false) * (1 - extra);
}

double strength(const State& state, PieceId id) {
  return mean_dice(strike_terms(state.rules(), {.level = state.level(id), .stands = state.profile(id).stands}));
}

int moves_left(const State& state, Side side) {
  const int later_bounds = state.scenario->bounds - state.bound;
  if (state.phase == battle::Phase::Deployment) return later_bounds;
  if (side == state.active) return later_bounds + (state.phase == battle::Phase::Movement ? 1 : 0);
  return later_bounds + (state.active == state.scenario->attacker ? 1 : 0);
}

bool is_losing(const State& state) {
  const Side attacker = state.scenario->attacker;
  return (state.points(attacker) >= state.scenario->points_to_win) != (state.active == attacker);
}

PieceId nearest_enemy(const State& state, Vec point, double radius) {
  return nearest_piece(state, point, radius, [&](PieceId id) { return is_enemy_unit(state, id); });
}

bool is_threatened(const State& state, TownId town, int moves) {
  const int enemy_moves = std::min(moves, moves_left(state, enemy_of(state.active)));
  if (enemy_moves == 0) return false;
  const double reach = striking_distance(state) + stride(state) * (enemy_moves - 1) + inch;
  return state.any_near(state.scenario->towns[town].box().bounds().grown(reach), [&](PieceId id) {
    return !is_friend(state, id) && in_the_field(state, id) && from_town(state, town, position(state, id)) <= reach;
  });
}

}  // namespace leeward::battle_ai
