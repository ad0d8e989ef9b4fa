#include "battle_ai/measures.hpp"

#include "battle/placing.hpp"

namespace leeward::battle_ai {

namespace {

bool within_stand_off(const State& state, const Box& a, const Box& b) {
  const Inches stand_off = state.rules().movement.stand_off;
  return a.bounds().grown(stand_off.hundredths).meets(b.bounds()) && battle::distance(a, b) < stand_off;
}

}  // namespace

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

PieceId nearest_enemy_in_the_field(const State& state, Vec point, double radius) {
  return nearest_piece(state, point, radius, [&](PieceId id) { return is_enemy_in_the_field(state, id); });
}

TownId town_kept_by(const State& state, PieceId enemy) {
  if (state.pieces[enemy].pose.in_town()) return state.pieces[enemy].pose.town;
  const Box box = state.footprint(enemy);
  const Inches stand_off = state.rules().movement.stand_off;
  TownId kept = no_town;
  state.scenario->town_index.each(box.bounds().grown(stand_off.hundredths), [&](std::size_t town) {
    const bool wanted = state.towns[town].garrison == no_piece && state.towns[town].owner != state.active;
    if (wanted && within_stand_off(state, box, state.scenario->towns[town].box())) kept = static_cast<TownId>(town);
  });
  return kept;
}

PieceId keeper_of(const State& state, TownId town) {
  if (state.towns[town].garrison != no_piece) return enemy_garrison(state, town);
  const Box box = state.scenario->towns[town].box();
  const Inches stand_off = state.rules().movement.stand_off;
  PieceId keeper = no_piece;
  state.any_near(box.bounds().grown(stand_off.hundredths), [&](PieceId id) {
    if (is_enemy_unit(state, id) && within_stand_off(state, box, state.footprint(id))) keeper = id;
    return keeper != no_piece;
  });
  return keeper;
}

bool is_threatened(const State& state, TownId town, int moves) {
  const int enemy_moves = std::min(moves, moves_left(state, enemy_of(state.active)));
  if (enemy_moves == 0) return false;
  const double reach = striking_distance(state) + stride(state) * (enemy_moves - 1) + inch;
  return state.any_near(state.scenario->towns[town].box().bounds().grown(reach), [&](PieceId id) {
    return is_enemy_in_the_field(state, id) && from_town(state, town, position(state, id)) <= reach;
  });
}

}  // namespace leeward::battle_ai
