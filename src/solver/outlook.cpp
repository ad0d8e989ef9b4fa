#include "solver/outlook.hpp"

#include "campaign/voyage.hpp"
#include "solver/base.hpp"

namespace leeward::solver {

Sortie::Sortie(const Relaxation& rules, const Shores& shores, const State& start, unsigned absent)
    : rules_(&rules), shores_(&shores) {
  const auto launch = [&](geo::BeachId target) { return after(start, plan_without(rules.scenario, absent, target)); };
  parts_ = rules.parts_of(launch(0));
  gambles_ = rules.gambles(launch);
  for (const Terrain::Haven& haven : rules.terrain.havens) to_havens_.emplace_back(launch(haven.example), nullptr);
  for (const Terrain::Approach& approach : rules.terrain.approaches) {
    std::optional<Route>& known = routes_[static_cast<std::size_t>(crossing_roll(start.map(), approach.example))];
    if (known) continue;
    Route& route = known.emplace(Route{Crossing(launch(approach.example))});
    for (const Force& troops : route.crossing.troops()) {
      route.receptions.push_back({rules.reception_of(troops, false), rules.reception_of(troops, true)});
    }
  }
}

// Any force that gets inland off London's mainland is taken to win a haven for good.
Outlook Sortie::by_beach(const Outlook& later, const Hope& hope, double birth) const {
  const Terrain& terrain = rules_->terrain;
  // By route, and then by troops and spot: every outcome, and those that win no haven.
  std::array<std::vector<std::array<Tally, 2>>, campaign::roll_count> worths;
  for (std::size_t kind = 0; kind < routes_.size(); ++kind) {
    const std::optional<Route>& route = routes_[kind];
    for (std::size_t each = 0; route && each < route->receptions.size() * terrain.spots.size(); ++each) {
      const Spot& spot = terrain.spots[each % terrain.spots.size()];
      Tally inland(0);
      double lost = 1;
      for (const auto& [id, chance] : route->receptions[each / terrain.spots.size()][spot.near_london ? 1 : 0]) {
        inland = inland + rules_->tally(rules_->drill.condition(id), [&](ConditionId force) {
          return hope.inland(force, spot, true);
        }) * (chance * birth);
        lost -= chance;
      }
      worths[kind].push_back({inland + Tally(lost), spot.ground < terrain.abroad ? inland + Tally(lost) : Tally(lost)});
    }
  }

  Outlook best;
  for (const geo::BeachId target : terrain.targets) {
    const auto kind = static_cast<std::size_t>(crossing_roll(rules_->scenario.map, target));
    const std::optional<Route>& route = routes_[kind];
    if (!route) continue;
    const std::span<const Landfall> landfalls = shores_->landfalls(target);
    const auto mean = [&](std::size_t which) {
      const auto ashore = [&](std::size_t troops, std::size_t landfall) {
        return worths[kind][troops * terrain.spots.size() + terrain.spot_of_beach[landfalls[landfall].beach]][which];
      };
      return route->crossing.mean(landfalls, ashore, [](int /*force*/) { return Tally(); });
    };
    const Tally all = mean(0);
    const Tally no_haven = terrain.spots[terrain.spot_of_beach[target]].ground < terrain.abroad ? all : mean(1);
    best.plain = better_of(best.plain, no_haven * later.plain + (all + no_haven * -1) * later.with_haven);
    best.with_haven = better_of(best.with_haven, all * later.with_haven);
  }
  return best;
}

// Each force is given the best beach or port on any of these grounds.
Tally Sortie::by_port(const Gamble& gamble, const Hope& hope, const Fees& fees, int least_ground,
                      int most_ground) const {
  const Terrain& terrain = rules_->terrain;
  const auto best_at = [&](ConditionId id, Berth berth) {
    double least = 1;
    for (const Spot& spot : terrain.spots) {
      if (berth == Berth::Port || spot.ground < least_ground || spot.ground > most_ground) continue;
      least = std::min(least, hope.on_beach(id, spot) * (spot.ground < terrain.abroad ? 1 : fees.haven));
    }
    for (const Spot& spot : terrain.ports) {
      if (berth == Berth::Beach || spot.ground < least_ground || spot.ground > most_ground) continue;
      if (berth == Berth::Port || spot.ground <= terrain.abroad) least = std::min(least, hope.inland(id, spot, false));
    }
    return least;
  };
  const auto worth = [&](Part part, Berth berth) {
    return rules_->tally(parts_[static_cast<int>(part)], [&](ConditionId id) { return best_at(id, berth); });
  };
  return gamble.mean(worth, 0, fees.birth);
}

Outlooks Sortie::before(const Outlook& later, const Hope& hope, const Fees& fees) const {
  const Terrain& terrain = rules_->terrain;
  Outlook usual = by_beach(later, hope, fees.birth);
  const Fees haven_won{.birth = fees.birth};
  for (std::size_t index = 0; index < to_havens_.size(); ++index) {
    const int ground = terrain.havens[index].ground;
    usual.with_haven =
        better_of(usual.with_haven, by_port(to_havens_[index], hope, haven_won, ground, ground) * later.with_haven);
  }
  for (std::size_t index = 0; index < terrain.approaches.size(); ++index) {
    if (!terrain.approaches[index].reaches_abroad) continue;
    const Tally adrift = by_port(gambles_[index], hope, haven_won, terrain.abroad, terrain.grounds());
    usual.with_haven = better_of(usual.with_haven, adrift * later.with_haven);
  }

  if (rules_->scope == Scope::AllPlay) return {usual, usual};

  Outlook guarded = usual;
  for (const Gamble& gamble : gambles_) {
    guarded.plain = better_of(guarded.plain, by_port(gamble, hope, fees, 0, terrain.grounds()) * later.plain);
    guarded.with_haven =
        better_of(guarded.with_haven, by_port(gamble, hope, haven_won, 0, terrain.grounds()) * later.with_haven);
  }
  return {usual, guarded};
}

}  // namespace leeward::solver
