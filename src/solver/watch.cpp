#include "solver/watch.hpp"

#include "campaign/british.hpp"

namespace leeward::solver {
namespace {

constexpr Miles between_stations = Miles::whole(3);

std::vector<Watch::Run> runs_covered(const campaign::Scenario& scenario, const campaign::Place& zone) {
  const std::span<const geo::Beach> beaches = scenario.map.coast->beaches();
  std::vector<Watch::Run> runs;
  for (const geo::BeachId beach : scenario.map.coast->beaches_within(zone.at, scenario.rules.zone_radius)) {
    if (!zone_covers(zone, {beaches[beach].at, beaches[beach].landmass}, scenario.rules)) continue;
    if (runs.empty() || runs.back().last + 1 != beach) runs.push_back({beach, beach});
    runs.back().last = beach;
  }
  return runs;
}

}  // namespace

Watch::Watch(const campaign::Scenario& scenario) {
  const campaign::Map& map = scenario.map;
  for (std::size_t index = 0; index < map.coast->beaches().size(); ++index) {
    const auto beach = static_cast<geo::BeachId>(index);
    const campaign::Place shore = map.shore(beach);
    if (shore.landmass != map.sites[map.london].landmass) continue;
    if (!stations.empty() && geo::within(map.beach(stations.back().beach).at, shore.at, between_stations)) continue;
    stations.push_back({beach, runs_covered(scenario, shore)});
  }
}

std::vector<geo::BeachId> Watch::covered_by(const std::vector<std::size_t>& manned) const {
  std::vector<geo::BeachId> beaches;
  for (const std::size_t station : manned) {
    for (const Run run : stations[station].covers) {
      for (int beach = run.first; beach <= run.last; ++beach) beaches.push_back(static_cast<geo::BeachId>(beach));
    }
  }
  return beaches;
}

}  // namespace leeward::solver
