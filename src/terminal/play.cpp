#include "terminal/play.hpp"

#include "terminal/campaign_sitting.hpp"

namespace leeward::terminal {

void play(store::SavedGames& games, const std::string& id, Console& console, PlayOptions options) {
  CampaignSitting(games, id, console, std::move(options)).run();
}

}  // namespace leeward::terminal
