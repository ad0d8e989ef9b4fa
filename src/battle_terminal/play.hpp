// Plays a saved battle in the terminal.
#pragma once

#include "terminal/sitting.hpp"

namespace leeward::battle_terminal {

// Returns when the battle ends or the player leaves it. It starts quick, because a battle has thousands of rolls.
void play(store::SavedGames& games, const std::string& id, terminal::Console& console, terminal::PlayOptions options);

// For a campaign's battle. Returns when the campaign goes on, and throws terminal::Leaving.
void play_fight(store::SavedGames& games, const std::string& id, terminal::Console& console,
                terminal::PlayOptions options);

}  // namespace leeward::battle_terminal
