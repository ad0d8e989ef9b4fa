#include "campaign/map.hpp"

#include <limits>

namespace leeward::campaign {
namespace {

constexpr int site_bits = 8;
constexpr Miles furthest_noted_port{Memo::largest_answer >> site_bits};

[[gnu::noinline]] NearestPort search_ports(const Map& map, geo::BeachId beach) {
  NearestPort found{no_site, furthest_noted_port};
  Miles nearest = furthest_noted_port;
  for (SiteId id = 0; id < map.site_count(); ++id) {
    const Site& site = map.sites[id];
    if (site.harbour != beach && !geo::within(site.at, map.beach(beach).at, found.next_nearest)) continue;
    if (!site.port) continue;
    const Miles distance = site.harbour == beach ? Miles() : geo::crow_flies(site.at, map.beach(beach).at);
    found.next_nearest = std::min(found.next_nearest, std::max(distance, nearest));
    if (distance >= nearest) continue;
    nearest = distance;
    found.port = id;
  }
  return found;
}

[[gnu::noinline]] Miles search_towns(const Map& map, const Place& from) {
  Miles shortest{Memo::largest_answer};
  SiteId likeliest = no_site;
  const auto is_other_town = [&](SiteId id) { return id != from.town && map.sites[id].landmass == from.landmass; };
  std::int64_t least = std::numeric_limits<std::int64_t>::max();
  for (SiteId id = 0; id < map.site_count(); ++id) {
    const std::int64_t squared = geo::squared_distance(map.sites[id].at, from.at);
    if (squared >= least || !is_other_town(id)) continue;
    least = squared;
    likeliest = id;
  }
  if (likeliest == no_site) return shortest;
  shortest = std::min(shortest, map.overland(from, map.town(likeliest)));
  for (SiteId id = 0; id < map.site_count(); ++id) {
    if (!geo::within(map.sites[id].at, from.at, shortest) || id == likeliest || !is_other_town(id)) continue;
    shortest = std::min(shortest, map.overland(from, map.town(id)));
  }
  return shortest;
}

}  // namespace

NearestPort Map::nearest_port(geo::BeachId id) const {
  const std::uint32_t answer = port_memo.recall(id + 1, [&] {
    const NearestPort found = search_ports(*this, id);
    return static_cast<std::uint32_t>(found.next_nearest.hundredths << site_bits | found.port);
  });
  return {static_cast<SiteId>(answer), {static_cast<std::int32_t>(answer >> site_bits)}};
}

Miles Map::march_to_another_town(const Place& from) const {
  const std::uint64_t key = from.in_town() ? from.town + 1 : Memo::key_of(from.at);
  const std::uint32_t answer = town_memo.recall(key, [&] { return search_towns(*this, from).hundredths; });
  return {static_cast<std::int32_t>(answer)};
}

// A small island has too little coast to be carried along, so the drift follows the nearest mainland.
geo::BeachId Map::adrift_from(geo::BeachId target, geo::Direction direction, Miles distance) const {
  const geo::Beach& aim = beach(target);
  // No drift has a key that is a multiple of 4.
  const auto start = [&] {
    return drift_memo.recall(std::uint64_t{target + 1U} << 2U, [&] { return coast->nearest_mainland_beach(aim.at); });
  };
  const std::uint64_t way = direction == geo::Direction::Clockwise ? 1 : 2;
  const std::uint64_t key = (static_cast<std::uint64_t>(distance.hundredths) << 16U | target) << 2U | way;
  return static_cast<geo::BeachId>(drift_memo.recall(key, [&] {
    const auto from = static_cast<geo::BeachId>(is_small_island(aim.landmass) ? start() : target);
    return coast->along_coast(from, direction, distance);
  }));
}

}  // namespace leeward::campaign
