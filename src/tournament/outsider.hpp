// An entrant that is a program of somebody's own. It sits at one side, and sees only that side's view.
#pragma once

#include <chrono>

#include "protocol/driven_game.hpp"
#include "protocol/lines.hpp"
#include "tournament/entrant.hpp"
#include "tournament/program.hpp"

namespace leeward::tournament {

// One serves game after game. Each call throws std::runtime_error, naming it, if it has stopped or takes too long.
class Outsider {
 public:
  Outsider(const Entrant& entrant, std::chrono::seconds patience);

  void sit_down(const protocol::DrivenGame& game, Side side);
  // Answers its requests until one of them has applied an action.
  void decide(protocol::DrivenGame& game);
  void stand_up(Side winner);

 private:
  void tell(const Json& event);
  void serve_until_decided(protocol::DrivenGame& game);
  [[noreturn]] void fail(const std::exception& error) const;

  std::string name_;
  std::chrono::seconds patience_;
  Program program_;
  protocol::LineReader lines_;
  Program::Deadline deadline_;
  Side side_ = Side::French;
  std::string last_refusal_;
};

}  // namespace leeward::tournament
