// The computer in a seat. It decides after its human team-mates, so that nobody moves while it thinks.
#pragma once

#include <string>

#include "company/position.hpp"

namespace leeward::company {

// The usual one first.
const std::vector<std::string>& opponents_for(const Position& now);

struct Turn {
  std::string opponent;
  Brigades brigades{};  // In a battle: those of every seat that is due and has this opponent.
};

// None while the game waits for a person.
std::optional<Turn> computer_turn(const Minutes& minutes, const Position& now);

// None if it would take too long to wait for, and is a matter for `thought_for`.
std::optional<Json> ready_answer(const Minutes& minutes, const Position& now, const Turn& turn);
session::Thought thought_for(const Minutes& minutes, const Position& now, const Turn& turn);
void take_answer(Minutes& minutes, session::Session& session, const Turn& turn, const Json& answer);

// Each of the computer's staff officers puts a plan before a human commander.
void gather_computer_proposals(Minutes& minutes, const Position& now);

// The chair must be due in a battle.
session::Thought hint_for(const Minutes& minutes, const Position& now, ChairIndex chair);

}  // namespace leeward::company
