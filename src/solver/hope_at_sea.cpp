// A force that is weighed alone and sails in captured shipping. Every port is taken to be French.
#include "solver/hope.hpp"

namespace leeward::solver {

void Hope::revise_voyages() {
  const Drill& drill = rules_->drill;
  if (!may_have_ships(rules_->terrain.island())) return;
  for (ConditionId id = 0; id < drill.size(); ++id) revise_berths(id);
  for (const Origin origin : {Home, Abroad, Island}) {
    for (ConditionId id = 0; id < drill.size() && (origin == Island || may_have_ships(1)); ++id) {
      Condition condition = drill.condition(id);
      if (condition.quarters > 0 || rules_->counts_as_victory(id)) continue;
      const Tally voyage = voyage_from(origin, condition);
      for (; condition.quarters < rules_->wanted(); ++condition.quarters)
        sailing_[origin][drill.id(condition)] = std::max(0.0, voyage.short_of(rules_->wanted() - condition.quarters));
    }
  }
}

void Hope::revise_berths(ConditionId id) {
  const Terrain& terrain = rules_->terrain;
  double beach = 1;
  double island_beach = 1;
  for (const Spot& spot : terrain.spots) {
    double& least = origin_of(spot.ground) == Island ? island_beach : beach;
    least = std::min(least, on_beach(id, spot));
  }
  double port = 1;
  for (const SpotId spot : terrain.ports) port = std::min(port, inland(id, terrain.spots[spot]));
  const std::array<double, Origins> homes{port, active(id, terrain.abroad, false, unhindered),
                                          active(id, terrain.island(), false, unhindered)};
  for (const Origin origin : {Home, Abroad, Island}) {
    const double fee = origin == Island ? 1 : terms_.haven;
    berths_[origin][id] = {homes[origin], std::min(beach, island_beach * fee), std::min(port, homes[Island] * fee),
                           std::min({homes[origin], beach, port})};
  }
}

Tally Hope::voyage_from(Origin origin, const Condition& condition) const {
  Tally best;
  for (const Relaxation::Parts& parts : rules_->splits(condition)) {
    std::array<std::array<Tally, 4>, 3> worths;
    for (std::size_t part = 0; part < parts.size(); ++part) {
      Condition half = parts[part];
      half.rolls = condition.rolls;
      half.momentum = condition.momentum;
      for (std::size_t berth = 0; berth < 4; ++berth) {
        worths[part][berth] =
            rules_->tally(rules_->drill.id(half), [&](ConditionId id) { return berths_[origin][id][berth]; });
      }
    }
    const auto worth = [&](Part part, Berth berth) { return worths[static_cast<int>(part)][static_cast<int>(berth)]; };
    for (const bool blockade : {true, false}) {
      if (!blockade && !terms_.blockade_may_lift) continue;
      for (const Gamble& gamble : rules_->voyages(condition, blockade)) best = better_of(best, gamble.mean(worth));
    }
  }
  return best;
}

}  // namespace leeward::solver
