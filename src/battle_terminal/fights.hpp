// Plays a saved campaign in the terminal, with any battles that are fought in it.
#pragma once

#include "terminal/sitting.hpp"

namespace leeward::battle_terminal {

// Returns when the campaign ends or the player leaves it.
void play_campaign(store::SavedGames& games, const std::string& id, terminal::Console& console,
                   const terminal::PlayOptions& options);

}  // namespace leeward::battle_terminal
