#include "battle_game/battle_game.hpp"
#include "battle_narration/shapes.hpp"

namespace leeward::battle_game {
namespace {

Json points_of(const tabletop::Shape& shape) {
  Json points = Json::array();
  for (const battle::Vec point : shape.points())
    points.push_back(battle_narration::spot_json(tabletop::rounded(point)));
  return points;
}

Json scenery_json(const battle::Scenario& scenario) {
  constexpr std::array<std::string_view, 4> paints{"sea", "sand", "field", "houses"};
  Json patches = Json::array();
  for (const battle::Scenery& patch : scenario.scenery) {
    patches.push_back({{"kind", paints.at(static_cast<std::size_t>(patch.paint))},
                       {"name", patch.name},
                       {"points", points_of(patch.shape)}});
  }
  return patches;
}

}  // namespace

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
    features.push_back({{"terrain", terrains.at(static_cast<std::size_t>(feature.terrain))},
                        {"name", feature.name},
                        {"points", points_of(feature.shape)},
                        {"width", rounded(feature.shape.width())}});
  }
  return {{"width", rounded(scenario.table.east)},
          {"depth", rounded(scenario.table.north)},
          {"towns", std::move(towns)},
          {"features", std::move(features)},
          {"scenery", scenery_json(scenario)},
          {"stand_off", scenario.rules.movement.stand_off.hundredths}};
}

}  // namespace leeward::battle_game
