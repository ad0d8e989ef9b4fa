// Every step of a shared game goes into its record through these.
#pragma once

#include <optional>
#include <string>

#include "company/minutes.hpp"
#include "session/session.hpp"

namespace leeward::company {

// What an action's `do` says, as the games read it. Throws BadInput if it has none.
std::string verb_of(const Json& action);

// Only a step with an author can be undone. If undo is `likely`, the session keeps a copy of the game for it.
void take_step(Minutes& minutes, session::Session& session, const Json& action,
               std::optional<ChairIndex> author = std::nullopt, bool likely = false);
void roll_die(Minutes& minutes, session::Session& session);

bool may_undo(const Minutes& minutes, const session::Session& session, ChairIndex chair);
// Throws BadInput unless it may.
void undo_step(Minutes& minutes, session::Session& session, ChairIndex chair);

}  // namespace leeward::company
