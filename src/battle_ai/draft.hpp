// Orders in the making. Each is tried on a copy of the table, so that the next is judged in the light of it.
#pragma once

#include <utility>

#include "battle_ai/opponents.hpp"

namespace leeward::battle_ai {

class Draft {
 public:
  explicit Draft(const battle::State& view) : state_(view), stage_(view.stage), piece_(view.piece) {}

  const battle::State& state() const { return state_; }
  // False once a step has called for a die or ended the decision.
  bool open() const { return state_.stage == stage_ && state_.piece == piece_; }

  // The step must be legal, and the draft open.
  void add(const battle::Step& step) {
    state_.apply(step);
    orders_.push_back(step);
  }
  bool add_if_legal(const battle::Step& step) {
    if (!open() || !state_.objection(step).empty()) return false;
    add(step);
    return true;
  }

  // Asks a question of the table as it would be with a piece somewhere else.
  template <typename Question>
  auto supposing(const battle::Move& move, const Question& question) {
    const battle::Pose before = state_.pieces[move.piece].pose;
    state_.place(move.piece, move.to);
    const auto answer = question(std::as_const(state_));
    state_.place(move.piece, before);
    return answer;
  }

  // The orders, after which the player wants to be asked again.
  Orders so_far() { return orders_.empty() ? done() : std::move(orders_); }
  Orders done() {
    if (open()) orders_.emplace_back(battle::Done{});
    return std::move(orders_);
  }

 private:
  battle::State state_;
  battle::Stage stage_;
  battle::PieceId piece_;
  Orders orders_;
};

}  // namespace leeward::battle_ai
