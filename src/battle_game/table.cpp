#include "battle_game/battle_game.hpp"
#include "battle_narration/shapes.hpp"

namespace leeward::battle_game {

Json table_json(const battle::Scenario& scenario) {
  using battle_narration::spot_json;
  using tabletop::rounded;
  constexpr std::array<std::string_view, 4> terrains{"wood", "hill", "stream", "road"};
  Json towns = Json::array();
  for (const battle::Town& town : scenario.towns) {
    towns.push_back(
        {{"name", town.name}, {"at", spot_json(town.at)}, {"size", town.size.hundredths}, {"points", town.points}});
  }
  Json features = Json::array();
  for (const battle::Feature& feature : scenario.features) {
    Json points = Json::array();
    for (const battle::Vec point : feature.shape.points()) points.push_back(spot_json(rounded(point)));
    features.push_back({{"terrain", terrains.at(static_cast<std::size_t>(feature.terrain))},
                        {"name", feature.name},
                        {"points", std::move(points)},
                        {"width", rounded(feature.shape.width())}});
  }
  return {{"width", rounded(scenario.table.east)},
          {"depth", rounded(scenario.table.north)},
          {"towns", std::move(towns)},
          {"features", std::move(features)},
          {"stand_off", scenario.rules.movement.stand_off.hundredths}};
}

}  // namespace leeward::battle_game
