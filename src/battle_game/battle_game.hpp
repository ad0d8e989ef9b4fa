// The battle, in the form that a session plays. web/src/api/battle.ts gives the shape of all its JSON.
#pragma once

#include <memory>

#include "battle/state.hpp"
#include "battle_narration/log.hpp"
#include "session/playable.hpp"

namespace leeward::battle_game {

std::unique_ptr<session::Playable> start(battle::Scenario scenario);
std::unique_ptr<session::Playable> start(std::shared_ptr<const battle::Scenario> scenario);

// Of a game that `start` gave, with all its secrets.
const battle::State& state_of(const session::Playable& game);
const battle_narration::Log& log_of(const session::Playable& game);
// For whoever takes the pieces and brigades from a FairCopy.
Json board_without_pieces(const session::Playable& game, Seat seat);
// Null if `start` did not give it.
std::shared_ptr<const battle::Scenario> scenario_of(const session::Playable& game);

// The terrain and towns, for drawing.
Json table_json(const battle::Scenario& scenario);

// The short rule book, with this scenario's own figures, so that house rules read as they play.
Json rule_book(const battle::Scenario& scenario);

// The switches that a new battle offers, each with its value in these rules.
Json rule_switches(const battle::Rules& rules);

}  // namespace leeward::battle_game
