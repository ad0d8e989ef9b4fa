#include "solver/terrain.hpp"

#include <set>

#include "campaign/landing.hpp"
#include "campaign/ports.hpp"
#include "campaign/voyage.hpp"

namespace leeward::solver {
namespace {

// Anywhere further counts as this near.
constexpr Miles far_from_london = Miles::whole(280);
constexpr int most_hopeful_bands = 48;

template <typename T>
std::size_t note_once(std::vector<T>& known, const T& item) {
  const std::size_t index = std::find(known.begin(), known.end(), item) - known.begin();
  if (index == known.size()) known.push_back(item);
  return index;
}

}  // namespace

Terrain::Terrain(const Scenario& scenario, const Shores& shores, Miles march_unit)
    : unit(march_unit), abroad(std::min(reach(far_from_london), most_hopeful_bands) + 2) {
  const campaign::Map& map = scenario.map;
  const Place london = map.town(map.london);
  std::vector<geo::LandmassId> small;
  for (std::size_t index = 0; index < map.coast->landmasses().size(); ++index) {
    const auto landmass = static_cast<geo::LandmassId>(index);
    if (map.is_small_island(landmass)) small.push_back(landmass);
    ground_of_landmass_.push_back(abroad + (map.is_small_island(landmass) ? static_cast<int>(small.size()) : 0));
  }
  for (campaign::SiteId town = 0; town < map.site_count(); ++town) {
    const bool by_road = map.sites[town].landmass == london.landmass && town != map.london;
    town_bands_.push_back(by_road ? band_at(map.overland(london, map.town(town))) : 0);
    if (by_road && map.dockyards[town]) dockyard_bands.push_back(town_bands_.back());
  }
  for (std::size_t beach = 0; beach < shores.size(); ++beach) {
    const Spot spot = spot_at(scenario, map.shore(static_cast<geo::BeachId>(beach)));
    spot_of_beach.push_back(static_cast<std::uint16_t>(note_once(spots, spot)));
  }
  for (const geo::LandmassId island : small) islands.push_back(far_shore(State(scenario), island));
  chart_ports(scenario, shores);
  chart_targets(scenario, shores);
  chart_merges(scenario);
}

Spot Terrain::spot_at(const Scenario& scenario, const Place& place) const {
  const campaign::Map& map = scenario.map;
  const Place london = map.town(map.london);
  Spot spot{ground_of_landmass_[place.landmass], false, scenario.near_london(place.at)};
  if (place.landmass != london.landmass) return spot;
  spot.ground = band_at(map.overland(london, place));
  for (campaign::SiteId town = 0; town < map.site_count(); ++town) {
    if (town_bands_[town] >= spot.ground || !is_foothold(scenario, place, town)) continue;
    if (town == map.london) {
      spot.london_in_reach = true;
    } else {
      spot.ground = town_bands_[town];
    }
  }
  return spot;
}

// Whichever ports France holds, small craft come ashore between the first clear beaches on either hand.
Terrain::Island Terrain::far_shore(const State& blank, geo::LandmassId island) const {
  const campaign::Map& map = blank.map();
  Island found;
  for (const geo::Direction direction : {geo::Direction::Anticlockwise, geo::Direction::Clockwise}) {
    geo::BeachId beach = map.coast->opposite_shore(island);
    const geo::BeachId clear = clear_of_enemy_ports(blank, beach, direction);
    for (; beach != clear; beach = map.coast->next_beach(beach, direction)) {
      note_once(found.far_beaches, spot_at(*blank.scenario, map.shore(beach)));
      note_once(found.far_ports, spot_at(*blank.scenario, map.town(enemy_port_at(blank, beach))));
    }
    note_once(found.far_beaches, spot_at(*blank.scenario, map.shore(clear)));
  }
  return found;
}

void Terrain::chart_ports(const Scenario& scenario, const Shores& shores) {
  const campaign::Map& map = scenario.map;
  for (campaign::SiteId town = 0; town < map.site_count(); ++town) {
    if (map.sites[town].port && town != map.london) note_once(ports, spot_at(scenario, map.town(town)));
  }
  std::set<std::pair<int, campaign::Roll>> seen;
  for (std::size_t index = 0; index < shores.size(); ++index) {
    const auto beach = static_cast<geo::BeachId>(index);
    const int ground = spots[spot_of_beach[beach]].ground;
    if (shores.open(beach) || ground < abroad) continue;
    if (seen.insert({ground, crossing_roll(map, beach)}).second) havens.push_back({beach, ground});
  }
}

void Terrain::chart_targets(const Scenario& scenario, const Shores& shores) {
  std::set<std::vector<int>> seen;
  for (std::size_t index = 0; index < shores.size(); ++index) {
    const auto target = static_cast<geo::BeachId>(index);
    if (!shores.open(target)) continue;
    const campaign::Roll crossing = crossing_roll(scenario.map, target);
    std::vector<int> ends{-1 - static_cast<int>(crossing)};
    std::array<double, 2> ways{};
    bool reaches_abroad = false;
    for (const Landfall& landfall : shores.landfalls(target)) {
      ends.push_back(spot_of_beach[landfall.beach] * 256 + static_cast<int>(landfall.ways));
      ways[landfall.beach == target ? 0 : 1] += landfall.ways;
      reaches_abroad = reaches_abroad || spots[spot_of_beach[landfall.beach]].ground == abroad;
    }
    std::sort(ends.begin(), ends.end());
    if (seen.insert(ends).second) targets.push_back(target);

    const Arrival arrival{ways[0] / 216, ways[1] / 216};
    auto known = std::find_if(approaches.begin(), approaches.end(), [&](const Approach& other) {
      return other.arrival == arrival && crossing_roll(scenario.map, other.example) == crossing;
    });
    if (known == approaches.end()) known = approaches.insert(known, {target, arrival});
    known->reaches_abroad = known->reaches_abroad || reaches_abroad;
  }
}

// Forces merge as the crow flies, so two on opposite banks of an estuary may be far apart by road.
void Terrain::chart_merges(const Scenario& scenario) {
  const campaign::Map& map = scenario.map;
  const Place london = map.town(map.london);
  const Miles span = scenario.rules.merge_range + Miles::whole(1);
  std::vector<std::pair<geo::Point, Miles>> banks;
  for (const geo::Beach& beach : map.coast->beaches()) {
    if (beach.landmass == london.landmass)
      banks.emplace_back(beach.at, map.overland(london, {beach.at, beach.landmass}));
  }
  std::sort(banks.begin(), banks.end(), [](const auto& one, const auto& other) { return one.first.x < other.first.x; });

  for (int band = 0; band < abroad; ++band) furthest_partner.push_back(band_at(Miles{band * unit.hundredths} + span));
  for (auto one = banks.begin(); one != banks.end(); ++one) {
    for (auto other = one + 1; other != banks.end() && other->first.x - one->first.x <= span.hundredths; ++other) {
      if (!geo::within(one->first, other->first, span)) continue;
      const Miles nearer = std::min(one->second, other->second);
      int& furthest = furthest_partner[nearer <= span ? 0 : band_at(nearer - span)];
      furthest = std::max(furthest, band_at(std::max(one->second, other->second) + span));
    }
  }
  for (int band = 1; band < abroad; ++band)
    furthest_partner[band] = std::max(furthest_partner[band], furthest_partner[band - 1]);
}

}  // namespace leeward::solver
