#include "solver/lodgings.hpp"

namespace leeward::solver {

LodgingId Lodgings::add(const Force& troops, const std::vector<SpotId>& beaches, const std::vector<SpotId>& inland) {
  const campaign::Rating rating = rating_of(troops.leader, rules_->scenario);
  const auto known =
      troop_numbers_.try_emplace({rating.command, rating.tactics, troops.units(), troops.momentum}, troops_.size());
  if (known.second) {
    troops_.push_back(
        {rules_->id_of(troops), {rules_->reception_of(troops, false), rules_->reception_of(troops, true)}});
  }
  return numbers_.try_emplace({known.first->second, beaches, inland}, static_cast<LodgingId>(numbers_.size()))
      .first->second;
}

std::vector<Tally> Lodgings::weigh(const Hope& hope) const {
  const std::vector<Spot>& spots = rules_->terrain.spots;
  const auto inland_at = [&](ConditionId condition, const Spot& spot) {
    return rules_->tally(condition, [&](ConditionId id) { return hope.inland(id, spot); });
  };
  std::vector<Tally> on_beach;
  on_beach.reserve(troops_.size() * spots.size());
  for (const Troops& troops : troops_) {
    for (const Spot& spot : spots) {
      Tally total(1);
      for (const auto& [condition, chance] : troops.receptions[spot.near_london ? 1 : 0])
        total = total + inland_at(condition, spot) * chance + Tally(-chance);
      on_beach.push_back(total);
    }
  }

  std::vector<Tally> weights(numbers_.size());
  for (const auto& [lodging, number] : numbers_) {
    const auto& [troops, beaches, inland] = lodging;
    Tally& best = weights[number];
    for (const SpotId spot : beaches) best = better_of(best, on_beach[troops * spots.size() + spot]);
    for (const SpotId spot : inland) best = better_of(best, inland_at(troops_[troops].condition, spots[spot]));
  }
  return weights;
}

}  // namespace leeward::solver
