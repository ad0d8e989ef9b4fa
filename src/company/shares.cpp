// Opponents, hints and decisions all think of a whole side. These cut that down to one leader's brigades.
#include <algorithm>
#include <map>

#include "battle/fit.hpp"
#include "battle/leg.hpp"
#include "company/troops.hpp"

namespace leeward::company {
namespace {

bool leads_all(const battle::State& view, const Brigades& own) {
  for (battle::PieceId piece = 0; piece < view.scenario->piece_count(); ++piece) {
    if (battle::may_move(view, piece) && !own[view.profile(piece).brigade]) return false;
  }
  return true;
}

// The plan moved team-mates' troops too, so a place may be taken. A piece then goes as near to it as it can.
battle_game::Action share_of_deployment(const battle_game::Action& planned, battle::State table, const Brigades& own) {
  std::map<battle::PieceId, battle::Pose> places;
  for (const battle::Step& step : planned.steps) {
    const auto* moves = std::get_if<battle::Moves>(&step);
    if (moves == nullptr) continue;
    for (const battle::Move& move : moves->list) {
      if (own[table.profile(move.piece).brigade]) places[move.piece] = move.to;
    }
  }
  battle_game::Action action{battle_game::Verb::Manoeuvre};
  // The first rounds wait for its own pieces to make room.
  for (const bool exact : {true, true, false}) {
    for (const auto& place : places) {
      const battle::Move wanted{place.first, place.second};
      if (table.pieces[wanted.piece].pose == wanted.to) continue;
      const std::optional<battle::Move> move = battle::fit_move(table, wanted).move;
      if (!move || (exact && *move != wanted)) continue;
      action.steps.emplace_back(battle::Moves::of(*move));
      table.apply(action.steps.back());
    }
  }
  if (action.steps.empty()) action.verb = battle_game::Verb::Done;
  action.steps.emplace_back(battle::Done{});
  return action;
}

}  // namespace

battle::State with_charges(battle::State state, std::span<const battle::Charge> charges) {
  for (const battle::Charge charge : charges) state.apply(charge);
  return state;
}

// The rest are treated as troops that have fallen back, which miss a move and may not close.
battle::State view_for_leader(const battle::State& state, const Brigades& own) {
  battle::State view = state.view(side_of(state.to_act()));
  const auto now = static_cast<std::uint8_t>(state.half_bound());
  for (battle::PieceId id = 0; id < state.scenario->piece_count(); ++id) {
    if (state.profile(id).side != state.active || own[state.profile(id).brigade]) continue;
    battle::Piece& piece = view.pieces[id];
    if (state.stage == battle::Stage::Declare) piece.shaken_in = now;
    if (state.stage != battle::Stage::Move) continue;
    piece.halted_in = now;
    piece.allowance = {};
  }
  return view;
}

battle_game::Action share_of(battle_game::Action action, const battle::State& view, const Brigades& own,
                             std::span<const battle::Charge> declared) {
  if (view.stage == battle::Stage::Deploy && !leads_all(view, own)) return share_of_deployment(action, view, own);
  if (view.stage != battle::Stage::Declare) return action;
  battle::State table = with_charges(view, declared);
  std::vector<battle::Step> kept;
  for (const battle::Step& step : action.steps) {
    if (!table.objection(step).empty()) continue;
    kept.push_back(step);
    if (std::holds_alternative<battle::Charge>(step)) table.apply(step);
  }
  action.steps = std::move(kept);
  return action;
}

}  // namespace leeward::company
