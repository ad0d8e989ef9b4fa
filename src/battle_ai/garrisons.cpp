#include "battle_ai/garrisons.hpp"

#include <algorithm>
#include <tuple>

#include "battle/leg.hpp"

namespace leeward::battle_ai {
namespace {

// One battalion in so many is kept out of the towns, to fire on attackers and to counter-attack.
constexpr std::size_t one_in_reserve_of = 4;

// The battalions of a brigade that have yet to be given a town, the strongest first.
struct Pool {
  BrigadeId brigade = 0;
  std::vector<PieceId> battalions;
  std::size_t quota = 0;
};

std::vector<Pool> pools_of(const State& view) {
  std::vector<Pool> pools;
  for (std::size_t id = 0; id < view.scenario->brigades.size(); ++id) {
    const battle::Brigade& brigade = view.scenario->brigades[id];
    Pool pool{static_cast<BrigadeId>(id), {}};
    for (PieceId unit = brigade.brigadier; unit < brigade.end; ++unit) {
      if (may_move(view, unit) && view.profile(unit).kind == Kind::Battalion) pool.battalions.push_back(unit);
    }
    std::sort(pool.battalions.begin(), pool.battalions.end(), [&](PieceId a, PieceId b) {
      return std::pair(-strength(view, a), a) < std::pair(-strength(view, b), b);
    });
    if (!pool.battalions.empty()) pools.push_back(std::move(pool));
  }
  return pools;
}

// The richest and most exposed first. A side that has towns to take spares nobody for those that it has.
std::vector<TownId> towns_to_garrison(const State& view, const Scheme& scheme) {
  const Bounds zone = own_zone(view);
  const bool losing = is_losing(view);
  std::vector<std::pair<double, TownId>> ranked;
  for (TownId town = 0; town < town_count(view); ++town) {
    const Vec at = town_centre(view, town);
    const int points = view.scenario->towns[town].points;
    if (points == 0 || !zone.contains(Bounds::around(at)) || enemy_garrison(view, town) != no_piece) continue;
    if (scheme.given_up[town] || (losing && view.towns[town].owner == view.active)) continue;
    ranked.emplace_back(-points / (length(way_to_enemy(view, at)) + inch), town);
  }
  return in_ascending_order(std::move(ranked));
}

}  // namespace

Vec way_to_enemy(const State& view, Vec from) {
  const battle::Scenario& scenario = *view.scenario;
  const std::optional<Bounds>& zone = scenario.armies[enemy_of(view.active)].zone;
  if (zone && !zone->contains(Bounds::around(from))) return clamped(from, *zone) - from;
  const PieceId enemy = nearest_enemy(view, from, scenario.table.east + scenario.table.north);
  return (enemy == no_piece ? scenario.table.centre() : position(view, enemy)) - from;
}

std::vector<TownId> place_garrisons(const State& view, Layout& layout, const Scheme& scheme) {
  std::vector<Pool> pools = pools_of(view);
  std::size_t battalions = 0;
  for (const Pool& pool : pools) battalions += pool.battalions.size();
  std::vector<TownId> towns = towns_to_garrison(view, scheme);
  towns.resize(std::min(towns.size(), battalions - battalions / one_in_reserve_of));
  for (Pool& pool : pools) pool.quota = (pool.battalions.size() * towns.size() + battalions - 1) / battalions;

  // A brigade holds the towns nearest to its objective, or to where it was drawn up, which keeps it together.
  std::vector<std::tuple<double, std::size_t, std::size_t>> matches;
  for (std::size_t rank = 0; rank < towns.size(); ++rank) {
    for (std::size_t pool = 0; pool < pools.size(); ++pool) {
      const BrigadeId brigade = pools[pool].brigade;
      const TownId objective = scheme.tasks[brigade].objective;
      const Vec home = objective != no_town ? town_centre(view, objective)
                                            : position(view, view.scenario->brigades[brigade].brigadier);
      matches.emplace_back(length(town_centre(view, towns[rank]) - home), rank, pool);
    }
  }
  std::sort(matches.begin(), matches.end());
  std::vector<Pool*> holders(towns.size());
  for (const auto& match : matches) {
    Pool*& holder = holders[std::get<1>(match)];
    Pool& pool = pools[std::get<2>(match)];
    if (holder != nullptr || pool.quota == 0) continue;
    holder = &pool;
    --pool.quota;
  }

  // The best troops go where the blow will fall, and the worst to the quiet towns.
  std::vector<TownId> wards(view.scenario->brigades.size(), no_town);
  for (std::size_t rank = 0; rank < towns.size(); ++rank) {
    Pool& pool = *holders[rank];
    const auto garrison = rank * 2 < towns.size() ? pool.battalions.begin() : pool.battalions.end() - 1;
    if (!layout.place_at(*garrison, view.scenario->garrison_pose(towns[rank]))) continue;
    pool.battalions.erase(garrison);
    if (wards[pool.brigade] == no_town) wards[pool.brigade] = towns[rank];
  }
  return wards;
}

}  // namespace leeward::battle_ai
