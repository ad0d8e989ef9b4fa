#include "solver/shores.hpp"

#include <limits>
#include <map>
#include <utility>

#include "campaign/british.hpp"
#include "campaign/landing.hpp"
#include "campaign/modifiers.hpp"
#include "campaign/ports.hpp"
#include "campaign/voyage.hpp"

namespace leeward::solver {
namespace {

using campaign::SiteId;

struct Start {
  int band = 0;
  SiteId town = campaign::no_site;
  bool london_in_reach = false;
  bool escapes_zone = false;
};

Start start_towards_london(const Scenario& scenario, const Place& shore, const Roads& roads,
                           const std::vector<int>& town_bands) {
  Start start{roads.band(shore)};
  for (SiteId town = 0; town < scenario.map.site_count(); ++town) {
    if (!is_foothold(scenario, shore, town)) continue;
    if (!zone_covers(shore, scenario.map.town(town), scenario.rules)) start.escapes_zone = true;
    if (town == scenario.map.london) {
      start.london_in_reach = true;
    } else if (town_bands[town] < start.band || (town_bands[town] == start.band && start.town == campaign::no_site)) {
      start.band = town_bands[town];
      start.town = town;
    }
  }
  return start;
}

Start start_towards_a_port(const Scenario& scenario, const Place& shore, const Scale& scale) {
  std::int64_t nearest = std::numeric_limits<std::int64_t>::max();
  geo::Point port = shore.at;
  for (const campaign::Site& site : scenario.map.sites) {
    if (!site.port || site.landmass != shore.landmass || geo::squared_distance(site.at, shore.at) >= nearest) continue;
    nearest = geo::squared_distance(site.at, shore.at);
    port = site.at;
  }
  const Miles road = scenario.map.coast->overland(shore.landmass, shore.at, port);
  return {road <= scenario.rules.foothold_range ? 0 : scale.band_at(road)};
}

}  // namespace

Shores::Shores(const Scenario& scenario, const Roads& roads) {
  const campaign::Map& map = scenario.map;
  const State blank(scenario);
  std::vector<int> town_bands;
  town_bands.reserve(map.sites.size());
  for (SiteId town = 0; town < map.site_count(); ++town) {
    town_bands.push_back(roads.serves(map.town(town)) ? roads.band(map.town(town)) : 0);
  }

  std::map<std::array<int, 5>, ShoreKind> kinds;
  shores_.resize(map.coast->beaches().size());
  for (std::size_t index = 0; index < shores_.size(); ++index) {
    const auto beach = static_cast<geo::BeachId>(index);
    const Place place = map.shore(beach);
    Shore& shore = shores_[beach];
    shore.open = objection_to_landing(blank, beach).empty();
    shore.first_landfall = static_cast<std::uint32_t>(landfalls_.size());
    add_landfalls(blank, beach, landfalls_);
    shore.landfall_count = static_cast<std::uint8_t>(landfalls_.size() - shore.first_landfall);

    Start start;
    if (roads.serves(place)) {
      start = start_towards_london(scenario, place, roads, town_bands);
      if (!start.london_in_reach) shore.foothold = start.town;
    } else if (!map.is_small_island(place.landmass)) {
      start = start_towards_a_port(scenario, place, roads.scale());
    }
    const std::array<int, 5> marks{place.landmass, reception_roll(blank, place).total(), start.band,
                                   start.london_in_reach ? 1 : 0, start.escapes_zone ? 1 : 0};
    const auto known = kinds.try_emplace(marks, static_cast<ShoreKind>(examples_.size()));
    if (known.second) examples_.push_back(beach);
    shore.kind = known.first->second;
  }
}

Venture::Venture(const Shores& shores, const campaign::Map& map, Launch launch, Failure failure)
    : shores_(&shores),
      map_(&map),
      enterprise_(shores, map, std::move(launch),
                  [&map, weigh = std::move(failure)](const Force& force, std::optional<geo::BeachId> beach) {
                    return weigh(beach ? on_beach(force, map.shore(*beach)) : force);
                  }) {}

void Venture::guard(const State& state, Failure guarded) {
  zones_ = &state;
  guarded_ = std::move(guarded);
}

double Venture::failure(geo::BeachId target, std::span<const float> spared) {
  return enterprise_.mean(target, [&](std::size_t troops, geo::BeachId beach, double usual) {
    const int units = zones_ == nullptr ? 0 : british_units_in_area(*zones_, map_->shore(beach));
    if (units == 0) return spared.empty() ? usual : 1 - (1 - usual) * spared[beach];
    const auto [known, fresh] =
        in_zones_.try_emplace({crossing_roll(*map_, target), troops, shores_->kind(beach), units});
    if (fresh) known->second = guarded_(on_beach(crossing(target).troops()[troops], map_->shore(beach)));
    return known->second;
  });
}

}  // namespace leeward::solver
