#include "battle_game/fair_copy.hpp"

#include <algorithm>

#include "battle/fire.hpp"
#include "battle/leg.hpp"
#include "battle/morale.hpp"
#include "battle_game/battle_game.hpp"
#include "battle_game/board.hpp"
#include "battle_game/decision.hpp"

namespace leeward::battle_game {
namespace {

// The time matters to a piece only in deployment, at the end, and while it recovers from falling back.
int moment_for(const battle::State& state, const battle::Piece& piece) {
  const bool in_play = state.phase != battle::Phase::Deployment && state.phase != battle::Phase::Over;
  if (in_play && std::max(piece.halted_in, piece.shaken_in) < state.half_bound()) return -1;
  return (state.half_bound() + 1) * 8 + static_cast<int>(state.phase);
}

std::string tight_text(const Json& json) {
  std::string text = json.dump();
  text.shrink_to_fit();
  return text;
}

Privy privy_in(const battle::State& state, Seat seat) { return state.winner() ? Privy{true, true} : privy_of(seat); }

std::string order_text(const battle::State& state, StandingOrder order) {
  if (order.target != battle::no_piece) return order_json(state, order).dump();
  thread_local std::array<std::string, order_keys.size()> untargeted;
  std::string& text = untargeted.at(static_cast<std::size_t>(order.kind));
  if (text.empty()) text = order_json(state, order).dump();
  return text;
}

void close_list(std::string& text) {
  if (text.back() == ',') text.pop_back();
  text += ']';
}

}  // namespace

std::string FairCopy::pieces(const session::Playable& game, Seat seat, std::span<const StandingOrder> orders) {
  const battle::State& state = state_of(game);
  const battle_narration::Log& log = log_of(game);
  if (scenario_.get() != state.scenario) {
    scenario_ = scenario_of(game);
    pieces_.assign(scenario_->pieces.size(), {});
    movers_.clear();
    brigades_.clear();
    for (const battle::Brigade& brigade : scenario_->brigades)
      brigades_.push_back(tight_text(brigade_json(brigade, brigades_.size())));
  }
  if (state.stage != battle::Stage::Move) movers_.clear();

  const Privy privy = privy_in(state, seat);
  std::string text = "[";
  for (battle::PieceId id = 0; id < scenario_->piece_count(); ++id) {
    if (!knows_of(state, privy, id)) continue;
    Look look{state.pieces[id], {moment_for(state, state.pieces[id]), log.rounds_of(id).issued}};
    look.piece.allowance = {};
    if (state.is_unit(id) && look.piece.on_table()) {
      const battle::MoraleTerms morale = battle::morale_of(state, id);
      look.figures[2] = morale.brigadier;
      look.figures[3] = morale.inches;
      look.figures[4] = battle::able_to_fire(state, id) ? 1 : 0;
    }
    Sheet& sheet = pieces_[id];
    if (sheet.text.empty() || sheet.look != look) sheet = {look, tight_text(piece_json(state, log, id))};
    const bool takes_orders = state.profile(id).side == seat && state.is_unit(id) && id < orders.size();
    text.append(sheet.text, 0, sheet.text.size() - 1).append(R"(,"order":)");
    text.append(takes_orders ? order_text(state, orders[id]) : "null").append("},");
  }
  close_list(text);
  return text;
}

std::string FairCopy::brigades(const battle::State& state, Seat seat) const {
  std::string text = "[";
  for (std::size_t id = 0; id < brigades_.size(); ++id) {
    if (knows_of(state, privy_in(state, seat), scenario_->brigades[id])) text.append(brigades_[id]).append(",");
  }
  close_list(text);
  return text;
}

// A piece's reach leaves its friends out of account, and the enemy stands still all through the phase.
std::string FairCopy::movement(const battle::State& view) {
  movers_.resize(view.scenario->pieces.size());
  std::string text = R"({"kind":"move","zone":null,"movers":[)";
  for (battle::PieceId id = 0; id < view.scenario->piece_count(); ++id) {
    if (!battle::may_move(view, id)) continue;
    const Look look{view.pieces[id], {view.half_bound()}};
    Sheet& sheet = movers_[id];
    if (sheet.text.empty() || sheet.look != look) sheet = {look, tight_text(mover_json(view, id))};
    text.append(sheet.text).append(",");
  }
  close_list(text);
  return text + '}';
}

}  // namespace leeward::battle_game
