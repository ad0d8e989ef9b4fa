#include "battle_search/errands.hpp"

#include "battle/leg.hpp"

namespace leeward::battle_search {
namespace {

// The richest first.
std::vector<TownId> towns_to_enter(const State& state, const Judgement& judgement) {
  std::vector<std::pair<int, TownId>> empty;
  for (TownId town = 0; town < town_count(state); ++town) {
    const int points = state.scenario->towns[town].points;
    if (state.towns[town].garrison != no_piece || points == 0) continue;
    if (state.towns[town].owner == state.active && is_quiet(state, judgement, town)) continue;
    if (battle_ai::keeper_of(state, town) == no_piece) empty.emplace_back(-points, town);
  }
  return battle_ai::in_ascending_order(std::move(empty));
}

}  // namespace

bool is_quiet(const State& state, const Judgement& judgement, TownId town) {
  return !battle_ai::is_threatened(state, town, judgement.alarm);
}

std::vector<TownId> errands_of(const State& state, const Judgement& judgement) {
  std::vector<TownId> errands(state.scenario->piece_count(), no_town);
  if (state.phase == battle::Phase::Deployment) return errands;
  for (const TownId town : towns_to_enter(state, judgement)) {
    const bool held = state.towns[town].owner == state.active;
    const auto is_free = [&](PieceId id) {
      if (state.profile(id).kind != Kind::Battalion || !may_move(state, id) || errands[id] != no_town) return false;
      return in_the_field(state, id) || (!held && is_quiet(state, judgement, state.pieces[id].pose.town));
    };
    const auto walks_in = [&](PieceId id) {
      return is_free(id) && move_objection(state, {id, state.scenario->garrison_pose(town)}).empty();
    };
    const int moves = std::min(moves_left(state, state.active), held ? judgement.alarm : judgement.longest_errand);
    const double size = state.scenario->towns[town].size.hundredths;
    // The nearest may have an enemy in its way.
    PieceId runner = battle_ai::nearest_piece(state, town_centre(state, town), 2 * stride(state) + size, walks_in);
    if (runner == no_piece && moves > 1)
      runner = battle_ai::nearest_piece(state, town_centre(state, town), stride(state) * moves + size / 2, is_free);
    if (runner != no_piece) errands[runner] = town;
  }
  return errands;
}

}  // namespace leeward::battle_search
