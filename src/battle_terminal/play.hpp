// Plays a saved battle in the terminal.
#pragma once

#include "terminal/sitting.hpp"

namespace leeward::battle_terminal {

// Returns when the battle ends or the player leaves it.
void play(store::SavedGames& games, const std::string& id, terminal::Console& console, terminal::PlayOptions options);

}  // namespace leeward::battle_terminal
