// Plays a saved campaign in the terminal.
#pragma once

#include "terminal/sitting.hpp"

namespace leeward::terminal {

// Returns when the game ends or the player leaves it.
void play(store::SavedGames& games, const std::string& id, Console& console, PlayOptions options);

}  // namespace leeward::terminal
