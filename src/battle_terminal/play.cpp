#include "battle_terminal/play.hpp"

#include "battle_terminal/battle_sitting.hpp"

namespace leeward::battle_terminal {

void play(store::SavedGames& games, const std::string& id, terminal::Console& console, terminal::PlayOptions options) {
  BattleSitting(games, id, console, std::move(options), games.open(id).session.game().chart()).run();
}

}  // namespace leeward::battle_terminal
