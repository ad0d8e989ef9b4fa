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
  const auto is_free = [&](PieceId id, TownId town) {
    if (state.profile(id).kind != Kind::Battalion || !may_move(state, id) || errands[id] != no_town) return false;
    return in_the_field(state, id) ||
           (state.towns[town].owner != state.active && is_quiet(state, judgement, state.pieces[id].pose.town));
  };
  const auto send_nearest = [&](TownId town, int moves, const auto& will_do) {
    const double reach = stride(state) * moves + state.scenario->towns[town].size.hundredths / 2.0;
    const PieceId runner = battle_ai::nearest_piece(state, town_centre(state, town), reach,
                                                    [&](PieceId id) { return is_free(id, town) && will_do(id); });
    if (runner != no_piece) errands[runner] = town;
    return runner != no_piece;
  };
  // A town that can be entered now comes before a richer one that cannot. A road or a garrison's start adds reach.
  std::vector<TownId> further_off;
  for (const TownId town : towns_to_enter(state, judgement)) {
    const auto walks_in = [&](PieceId id) {
      return move_objection(state, {id, state.scenario->garrison_pose(town)}).empty();
    };
    if (!send_nearest(town, 2, walks_in)) further_off.push_back(town);
  }
  for (const TownId town : further_off) {
    const bool held = state.towns[town].owner == state.active;
    const int moves = std::min(moves_left(state, state.active), held ? judgement.alarm : judgement.longest_errand);
    if (moves > 1) send_nearest(town, moves, [](PieceId) { return true; });
  }
  return errands;
}

}  // namespace leeward::battle_search
