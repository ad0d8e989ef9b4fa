#include "solver/roads.hpp"

#include <numeric>

#include "core/bad_input.hpp"

namespace leeward::solver {
namespace {

constexpr int most_bands = 128;
constexpr std::size_t stop_slots = std::size_t{1} << 14U;

// Every march is a whole number of these.
Miles common_march(const campaign::Rules& rules) {
  int common = 0;
  for (const campaign::Roll roll : {campaign::Roll::Manoeuvre, campaign::Roll::MarchDistance}) {
    for (const campaign::Row& row : rules.table(roll)) common = std::gcd(common, row.miles.hundredths);
  }
  return {common};
}

}  // namespace

Roads::Roads(const Scenario& scenario)
    : map_(&scenario.map), london_(map_->town(map_->london)), furthest_(london_), stops_(stop_slots) {
  if (map_->is_small_island(london_.landmass)) {
    throw BadInput("this campaign cannot be solved: London is on a small island, where no attack can be made");
  }
  for (const geo::Beach& beach : map_->coast->beaches()) {
    if (beach.landmass != london_.landmass) continue;
    if (geo::squared_distance(beach.at, london_.at) > geo::squared_distance(furthest_.at, london_.at)) {
      furthest_ = {beach.at, beach.landmass};
    }
  }
  // Some other corner may be further by road, so there is room to spare.
  const Miles longest{map_->overland(london_, furthest_).hundredths * 9 / 8};
  scale_.unit = std::max({common_march(scenario.rules), Miles{longest.hundredths / most_bands}, Miles::whole(1)});
  scale_.bands = longest.hundredths / scale_.stride().hundredths + 2;
}

std::size_t Roads::slot_of(geo::Point at) const {
  const std::uint32_t hash =
      static_cast<std::uint32_t>(at.x) * 0x9e3779b1U + static_cast<std::uint32_t>(at.y) * 0x85ebca6bU;
  std::size_t slot = (hash >> 16U) % stop_slots;
  while (stops_[slot].band != 0 && stops_[slot].at != at) slot = (slot + 1) % stop_slots;
  return slot;
}

int Roads::band(const Place& place) const {
  if (place.town == london_.town) return 0;
  const Stop& stop = stops_[slot_of(place.at)];
  if (stop.band != 0) return stop.band;
  const auto measure = [&] { return scale_.band_at(map_->overland(london_, place)); };
  return static_cast<int>(bands_off_road_.recall(campaign::Memo::key_of(place.at), measure));
}

geo::Point Roads::edge(geo::Point from, int band) const {
  return map_->coast->toward(london_.landmass, london_.at, from, {band * scale_.stride().hundredths});
}

Place Roads::halt(const Place& from, int band, Miles range) const {
  if (band == 0) return london_;
  const Stop& stop = stops_[slot_of(from.at)];
  if (stop.band != 0) return {halts_[stop.road + band - 1], london_.landmass};
  const Place planned{edge(from.at, band), london_.landmass};
  if (map_->within_march(from, planned, range)) return planned;
  return {map_->coast->toward(london_.landmass, from.at, london_.at, range), london_.landmass};
}

Place Roads::way_out(Miles range) const {
  return {map_->coast->toward(london_.landmass, london_.at, furthest_.at, std::min(range, scale_.stride())),
          london_.landmass};
}

void Roads::remember(const Stop& stop) {
  Stop& slot = stops_[slot_of(stop.at)];
  if (slot.band != 0) return;
  slot = stop;
  ++stop_count_;
}

void Roads::survey(const Place& from) {
  if (!serves(from) || from.at == london_.at || stops_[slot_of(from.at)].band != 0) return;
  const int bands = band(from);
  if (stop_count_ + bands > stop_slots / 2) return;

  const auto road = static_cast<std::uint32_t>(halts_.size());
  Place last = london_;
  for (int each = 1; each <= bands; ++each) {
    const Place next = each == bands ? from : Place{edge(from.at, each), london_.landmass};
    if (!map_->within_march(last, next, scale_.unit)) {
      halts_.resize(road);
      return;
    }
    halts_.push_back(next.at);
    last = next;
  }
  for (int each = 1; each <= bands; ++each) remember({halts_[road + each - 1], road, each});
}

}  // namespace leeward::solver
