#include "solver/stakes.hpp"

#include "solver/base.hpp"

namespace leeward::solver {

Stakes::Stakes(const State& turn, const Prospects& prospects, const Shores& shores)
    : shores_(&shores), most_british_(prospects.drill().most_british()) {
  const auto launch = [&](geo::BeachId beach) { return after(turn, plan_without(*turn.scenario, 0, beach)); };
  Venture venture(shores, turn.map(), launch, [](const Force& /*in_port*/) { return 1.0; });
  for (std::size_t target = 0; target < shores.size(); ++target) {
    const auto beach = static_cast<geo::BeachId>(target);
    starts_.push_back(shares_.size());
    if (shores.open(beach)) add_shares(beach, venture.crossing(beach));
  }
  starts_.push_back(shares_.size());

  for (const geo::BeachId example : shores.examples()) {
    for (const Force& troops : troops_) weigh(turn, prospects, on_beach(troops, turn.map().shore(example)));
  }
}

void Stakes::add_shares(geo::BeachId target, const Crossing& crossing) {
  const std::span<const Landfall> landfalls = shores_->landfalls(target);
  double anywhere = 0;
  for (const Landfall& landfall : landfalls) anywhere += landfall.chance();
  for (std::size_t index = 0; index < crossing.troops().size(); ++index) {
    const Force& force = crossing.troops()[index];
    auto known = std::find_if(troops_.begin(), troops_.end(), [&](const Force& other) {
      return other.leader.post == force.leader.post && other.units() == force.units();
    });
    if (known == troops_.end()) known = troops_.insert(known, force);
    double last_ways = 0;
    float chance = 0;
    for (const Landfall& landfall : landfalls) {
      if (landfall.ways != last_ways)
        chance = static_cast<float>(crossing.chance_of(index, landfall.chance(), anywhere));
      last_ways = landfall.ways;
      shares_.push_back({landfall.beach, static_cast<std::uint16_t>(known - troops_.begin()), chance});
    }
  }
}

// Britain's stations are all on London's mainland, and it has only so many units.
void Stakes::weigh(const State& turn, const Prospects& prospects, const Force& force) {
  const campaign::Map& map = turn.map();
  for (int on_london = 0; on_london <= most_british_; ++on_london) {
    State state = turn;
    state.stage = campaign::Stage::Orders;
    post_british(state, map.town(map.london), on_london);
    for (int on_beach = 0; on_beach <= most_british_; ++on_beach) {
      const bool possible = prospects.roads().serves(force.place) && on_london + on_beach <= turn.rules().british_units;
      worth_.push_back(on_beach == 0 || possible ? static_cast<float>(prospects.of(state, force)) : worth_.back());
      post_british(state, force.place, 1);
    }
  }
}

}  // namespace leeward::solver
