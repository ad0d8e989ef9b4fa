#include "solver/terrain.hpp"

#include <tuple>

#include "campaign/landing.hpp"
#include "campaign/ports.hpp"
#include "campaign/voyage.hpp"

namespace leeward::solver {
namespace {

// Anywhere further counts as this near.
constexpr Miles far_from_london = Miles::whole(240);
constexpr int most_hopeful_bands = 48;

template <typename T>
std::size_t note_once(std::vector<T>& known, const T& item) {
  const std::size_t index = std::find(known.begin(), known.end(), item) - known.begin();
  if (index == known.size()) known.push_back(item);
  return index;
}

bool no_worse(const Spot& one, const Spot& other, int abroad) {
  return one.near_london == other.near_london && (one.london_in_reach || !other.london_in_reach) &&
         (one.ground == other.ground || (one.ground < other.ground && other.ground < abroad)) &&
         (other.dockyard == 0 || (one.dockyard != 0 && one.dockyard <= other.dockyard));
}

bool same_chances(const std::vector<Landfall>& one, const std::vector<Landfall>& other) {
  const auto alike = [](const Landfall& first, const Landfall& second) { return first.ways == second.ways; };
  return std::equal(one.begin(), one.end(), other.begin(), other.end(), alike);
}

}  // namespace

Terrain::Terrain(const Scenario& scenario, const Shores& shores, Miles march_unit)
    : unit(march_unit), abroad(std::min(reach(far_from_london), most_hopeful_bands) + 2) {
  const campaign::Map& map = scenario.map;
  chart_towns(scenario);
  chart_ports(scenario);
  for (std::size_t index = 0; index < map.coast->landmasses().size(); ++index) {
    const auto landmass = static_cast<geo::LandmassId>(index);
    if (map.is_small_island(landmass)) chart_far_shore(State(scenario), landmass);
  }
  chart_targets(scenario, shores);
  chart_merges(scenario);
}

// A band is a little wider than the unit, because the chart rounds each march down to a hundredth of a mile.
int Terrain::band_at(Miles distance) const {
  return std::clamp((distance.hundredths + unit.hundredths) / (unit.hundredths + 1), 1, abroad - 1);
}

void Terrain::chart_towns(const Scenario& scenario) {
  const campaign::Map& map = scenario.map;
  const Place london = map.town(map.london);
  std::vector<std::pair<int, campaign::SiteId>> dockyards;
  for (campaign::SiteId town = 0; town < map.site_count(); ++town) {
    const bool by_road = map.sites[town].landmass == london.landmass && town != map.london;
    town_bands_.push_back(by_road ? band_at(map.overland(london, map.town(town))) : 0);
    if (by_road && map.dockyards[town]) dockyards.emplace_back(town_bands_.back(), town);
  }
  std::sort(dockyards.begin(), dockyards.end());
  town_dockyards_.resize(town_bands_.size());
  for (const auto& [band, town] : dockyards) {
    town_dockyards_[town] = grounds();
    dockyard_bands.push_back(band);
  }
}

void Terrain::chart_ports(const Scenario& scenario) {
  const campaign::Map& map = scenario.map;
  std::vector<std::pair<SpotId, int>> found;
  int nearest = abroad - 1;
  for (campaign::SiteId town = 0; town < map.site_count(); ++town) {
    if (!map.sites[town].port || town == map.london || map.is_small_island(map.sites[town].landmass)) continue;
    found.emplace_back(spot_at(scenario, map.town(town)), town_bands_[town]);
    nearest = std::min(nearest, spots[found.back().first].ground);
  }
  for (const auto& [spot, band] : found) {
    note_once(ports, spot);
    if (spots[spot].ground > nearest) {
      note_once(lesser_ports, spot);
    } else {
      best_port_band = std::max(best_port_band, band);
    }
  }
}

SpotId Terrain::spot_at(const Scenario& scenario, const Place& place) {
  const campaign::Map& map = scenario.map;
  const Place london = map.town(map.london);
  Spot spot{.ground = map.is_small_island(place.landmass) ? island() : abroad,
            .near_london = scenario.near_london(place.at)};
  if (place.landmass == london.landmass) {
    spot.ground = band_at(map.overland(london, place));
    for (campaign::SiteId town = 0; town < map.site_count(); ++town) {
      const int dockyard = town_dockyards_[town];
      if ((town_bands_[town] >= spot.ground && dockyard == 0) || !is_foothold(scenario, place, town)) continue;
      spot.london_in_reach = spot.london_in_reach || town == map.london;
      if (town != map.london) spot.ground = std::min(spot.ground, town_bands_[town]);
      if (dockyard != 0 && (spot.dockyard == 0 || dockyard < spot.dockyard)) spot.dockyard = dockyard;
    }
  }
  return static_cast<SpotId>(note_once(spots, spot));
}

// Whichever ports France holds, small craft come ashore between the first clear beaches on either hand.
void Terrain::chart_far_shore(const State& blank, geo::LandmassId island) {
  const campaign::Map& map = blank.map();
  for (const geo::Direction direction : {geo::Direction::Anticlockwise, geo::Direction::Clockwise}) {
    geo::BeachId beach = map.coast->opposite_shore(island);
    const geo::BeachId clear = clear_of_enemy_ports(blank, beach, direction);
    for (; beach != clear; beach = map.coast->next_beach(beach, direction)) {
      note_once(far_beaches, spot_at(*blank.scenario, map.shore(beach)));
      const Place port = map.town(enemy_port_at(blank, beach));
      if (!map.is_small_island(port.landmass)) note_once(far_ports, spot_at(*blank.scenario, port));
    }
    note_once(far_beaches, spot_at(*blank.scenario, map.shore(clear)));
  }
}

void Terrain::chart_targets(const Scenario& scenario, const Shores& shores) {
  const campaign::Map& map = scenario.map;
  std::vector<SpotId> spot_of;
  for (std::size_t beach = 0; beach < shores.size(); ++beach) {
    spot_of.push_back(spot_at(scenario, map.shore(static_cast<geo::BeachId>(beach))));
    if (spots[spot_of.back()].ground != island()) note_once(beaches, spot_of.back());
  }
  std::vector<SpotId> aim;
  for (std::size_t index = 0; index < shores.size(); ++index) {
    const auto target = static_cast<geo::BeachId>(index);
    if (!shores.open(target)) continue;
    Approach fresh{target, spots[spot_of[target]].ground == island(), {}};
    fresh.landfalls.assign(shores.landfalls(target).begin(), shores.landfalls(target).end());
    const auto rank = [&](const Landfall& landfall) {
      return std::tuple(landfall.beach != target, landfall.ways, spots[spot_of[landfall.beach]], landfall.beach);
    };
    std::sort(fresh.landfalls.begin(), fresh.landfalls.end(),
              [&](const Landfall& one, const Landfall& other) { return rank(one) < rank(other); });
    aim.clear();
    for (const Landfall& landfall : fresh.landfalls) {
      aim.push_back(spot_of[landfall.beach]);
      (landfall.beach == target ? fresh.arrival.on_target : fresh.arrival.adrift) += landfall.chance();
    }
    auto known = std::find_if(approaches.begin(), approaches.end(), [&](const Approach& other) {
      return other.island == fresh.island && other.arrival == fresh.arrival &&
             crossing_roll(map, other.example) == crossing_roll(map, target) &&
             same_chances(other.landfalls, fresh.landfalls) &&
             (!fresh.island || scenario.near_london(map.beach(other.example).at) == spots[spot_of[target]].near_london);
    });
    if (known == approaches.end()) known = approaches.insert(known, std::move(fresh));
    consider(*known, aim);
  }
}

void Terrain::consider(Approach& approach, const std::vector<SpotId>& aim) const {
  const auto covers = [&](const std::vector<SpotId>& one, const std::vector<SpotId>& other) {
    return std::equal(one.begin(), one.end(), other.begin(),
                      [&](SpotId first, SpotId second) { return no_worse(spots[first], spots[second], abroad); });
  };
  for (const std::vector<SpotId>& known : approach.aims) {
    if (covers(known, aim)) return;
  }
  std::erase_if(approach.aims, [&](const std::vector<SpotId>& known) { return covers(aim, known); });
  approach.aims.push_back(aim);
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
  furthest_partner.push_back(abroad);
  furthest_partner.push_back(island());
  for (const int band : dockyard_bands) furthest_partner.push_back(furthest_partner[band]);
}

}  // namespace leeward::solver
