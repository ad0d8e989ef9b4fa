// Plays the battle that a saved campaign has on the table.
#pragma once

#include "terminal/sitting.hpp"

namespace leeward::battle_terminal {

// Returns when the campaign goes on. Throws terminal::Leaving.
void play_fight(store::SavedGames& games, const std::string& id, terminal::Console& console,
                const terminal::PlayOptions& options);

}  // namespace leeward::battle_terminal
