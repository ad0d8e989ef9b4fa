#include "ai/landing_choice.hpp"

#include <algorithm>
#include <functional>
#include <limits>
#include <utility>

#include "campaign/landing.hpp"
#include "campaign/modifiers.hpp"
#include "campaign/ports.hpp"
#include "campaign/voyage.hpp"

namespace leeward::ai {
namespace {

// What each drawback is worth, in miles of marching.
constexpr int miles_per_pip = 60;
constexpr int miles_per_half_week = 15;
constexpr int miles_saved_by_held_port = 150;
// A beach further than this outside London's guard is never worth its road.
constexpr Miles longest_detour = Miles::whole(40);

// A foothold is a march that needs no roll, so the road starts from the first of `towns` within its range.
int miles_to_march(const campaign::Scenario& scenario, const campaign::Place& landing, const Towns& towns) {
  const campaign::Map& map = scenario.map;
  const geo::Point london = map.sites[map.london].at;
  const Miles from_the_beach = geo::crow_flies(landing.at, london);
  for (const campaign::SiteId town : towns) {
    if (!campaign::is_foothold(scenario, landing, town)) continue;
    return std::min(from_the_beach, geo::crow_flies(map.sites[town].at, london)).rounded();
  }
  return from_the_beach.rounded();
}

int drawbacks_of(const campaign::State& view, geo::BeachId beach, const Towns& towns) {
  const campaign::Map& map = view.map();
  int half_weeks = 0;
  for (const campaign::Row& row : view.rules().table(campaign::crossing_roll(map, beach)))
    half_weeks += row.weeks.count;
  const int voyage =
      half_weeks * miles_per_half_week / campaign::die_faces + miles_to_march(*view.scenario, map.shore(beach), towns);
  if (campaign::held_port_at(view, beach) != campaign::no_site) return voyage - miles_saved_by_held_port;
  const int pips =
      campaign::arrival_roll(view, beach).total() + campaign::reception_roll(view, map.shore(beach)).total();
  return voyage - pips * miles_per_pip;
}

}  // namespace

Towns towns_round_london(const campaign::Map& map, Miles distance) {
  const geo::Point london = map.sites[map.london].at;
  Towns towns;
  for (campaign::SiteId town = 0; town < map.site_count(); ++town) {
    if (geo::within(map.sites[town].at, london, distance)) towns.push_back(town);
  }
  // Ties go by id, so that every standard library sorts alike.
  const auto rank = [&](campaign::SiteId town) {
    return std::pair{geo::squared_distance(map.sites[town].at, london), town};
  };
  std::sort(towns.begin(), towns.end(), [&](campaign::SiteId a, campaign::SiteId b) { return rank(a) < rank(b); });
  return towns;
}

Landings promising_beaches(const campaign::State& view) {
  constexpr std::size_t stride = 8;
  constexpr std::size_t most_weighed = std::numeric_limits<geo::BeachId>::max() / stride + 1 + campaign::most_sites;
  constexpr Miles apart = Miles::whole(20);
  constexpr int worst_worth_a_try = 40;

  const campaign::Map& map = view.map();
  const Miles furthest = view.rules().near_london + longest_detour;
  const Towns towns = towns_round_london(map, furthest);
  FixedList<std::pair<int, geo::BeachId>, most_weighed> ranked;
  const auto weigh = [&](geo::BeachId beach) {
    if (map.beach(beach).landmass == map.sites[map.london].landmass)
      ranked.push_back({drawbacks_of(view, beach, towns), beach});
  };
  const auto beaches = map.coast->beaches();
  for (std::size_t beach = 0; beach < beaches.size(); beach += stride) {
    if (geo::within(beaches[beach].at, map.sites[map.london].at, furthest)) weigh(static_cast<geo::BeachId>(beach));
  }
  for (campaign::SiteId site = 0; site < map.site_count(); ++site) {
    if (view.held[site] && map.sites[site].port) weigh(map.sites[site].harbour);
  }
  std::sort(ranked.begin(), ranked.end());

  Landings chosen;
  int best = 0;
  for (const auto& candidate : ranked) {
    if (chosen.room() == 0 || (!chosen.empty() && candidate.first > best + worst_worth_a_try)) break;
    const auto crowds = [&](geo::BeachId other) {
      return geo::within(map.beach(other).at, map.beach(candidate.second).at, apart);
    };
    if (std::any_of(chosen.begin(), chosen.end(), crowds)) continue;
    if (!campaign::objection_to_landing(view, candidate.second).empty()) continue;
    if (chosen.empty()) best = candidate.first;
    chosen.push_back(candidate.second);
  }
  if (chosen.empty()) chosen.push_back(campaign::nearest_legal_beach(view, map.sites[map.london].at));
  return chosen;
}

[[gnu::noinline]] const LandingBook::Page& LandingBook::turn_to_page(const campaign::State& view) {
  Page& page =
      pages_[campaign::no_sites(view.held) ? 0 : 1 + std::hash<campaign::Sites>()(view.held) % (pages_.size() - 1)];
  if (!page.beaches.empty() && page.held == view.held) return page;
  campaign::State undefended = view;
  undefended.zones.clear();
  page = {view.held, promising_beaches(undefended)};
  for (std::size_t index = 0; index < page.beaches.size(); ++index) {
    page.ports[index] = view.map().french_port_nearest(page.beaches[index]);
  }
  return page;
}

}  // namespace leeward::ai
