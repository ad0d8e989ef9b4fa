#include "battle_search/conduct.hpp"

#include "battle/charge.hpp"
#include "battle/fire.hpp"
#include "battle/leg.hpp"
#include "battle/placing.hpp"
#include "battle_ai/measures.hpp"

namespace leeward::battle::test {
namespace {

double inches_apart(Point a, Point b) { return length(vec(a) - vec(b)) / 100; }

bool is_under_musketry(const State& state, PieceId id) {
  for (PieceId enemy = 0; enemy < state.scenario->piece_count(); ++enemy) {
    if (state.profile(enemy).kind == Kind::Battalion && shot_objection(state, {enemy, id}).empty()) return true;
  }
  return false;
}

bool was_ignored(const State& before, const State& after, TownId town) {
  if (after.towns[town].owner == after.active || after.scenario->towns[town].points == 0) return false;
  bool ignored = false;
  for (PieceId id = 0; id < before.scenario->piece_count(); ++id) {
    const Move entry{id, before.scenario->garrison_pose(town)};
    if (!move_objection(before, entry).empty()) continue;
    // With rough ground on the way, it may have tried and failed.
    if (!rough_ground_on(before, entry).empty()) return false;
    ignored = ignored || (battle_ai::in_the_field(before, id) && !after.pieces[id].pose.in_town());
  }
  return ignored;
}

}  // namespace

void Conduct::watch(const State& state, const Step& step) {
  if (state.stage == Stage::CrossRough && state.active == side_) rolled_.set(state.moves[0].piece);
  if (state.stage != Stage::Move || state.active != side_) return;
  if (!before_) before_ = state;
  if (!std::holds_alternative<Done>(step)) return;
  const State before = before_.value_or(state);
  for (PieceId id = 0; id < state.scenario->piece_count(); ++id) {
    if (!may_move(before, id)) {
      last_move_[id].reset();
    } else if (state.profile(id).kind == Kind::Battalion) {
      judge_battalion(before, state, id);
    } else if (state.profile(id).kind == Kind::Brigadier) {
      judge_brigadier(before, state, id);
    }
  }
  for (TownId town = 0; town < battle_ai::town_count(state); ++town)
    faults_.towns_ignored += was_ignored(before, state, town) ? 1 : 0;
  before_.reset();
  rolled_.reset();
}

void Conduct::judge_battalion(const State& before, const State& after, PieceId id) {
  const Pose from = before.pieces[id].pose;
  const Pose to = after.pieces[id].pose;
  const double gone = inches_apart(from.at, to.at);
  ++faults_.battalions;
  const bool unchanged =
      from.formation == to.formation && std::abs(tabletop::turn_between(from.facing, to.facing)) < 15;
  const bool charges = !charges_open_to(after, id).empty();
  if (from != to && gone < 1 && unchanged && !charges && !rolled_[id]) ++faults_.shuffles;
  if (from == to && to.formation != Formation::Line && !rolled_[id] && !charges && is_under_musketry(after, id))
    ++faults_.idle_columns;
  const std::optional<std::array<Point, 2>> last = last_move_[id];
  const bool went_back = last && (*last)[1] == from.at && gone > 3 && inches_apart((*last)[0], to.at) < 2;
  if (went_back && !to.in_town() && battle_ai::nearest_enemy(after, vec(to.at), 1200) == no_piece)
    ++faults_.countermarches;
  last_move_[id] = {from.at, to.at};
}

void Conduct::judge_brigadier(const State& before, const State& after, PieceId id) {
  const Inches move = after.rules().movement.brigadier;
  bool has_units = false;
  bool near = false;
  for (PieceId unit = id + 1; unit < after.scenario->brigades[after.profile(id).brigade].end; ++unit) {
    if (!after.pieces[unit].on_table()) continue;
    has_units = true;
    near = near || distance(after, id, unit) <= move;
  }
  ++faults_.brigadiers;
  const bool rode = inches_apart(before.pieces[id].pose.at, after.pieces[id].pose.at) * 200 >= move.hundredths;
  if (has_units && !near && !rode) ++faults_.brigadiers_left_behind;
}

}  // namespace leeward::battle::test
