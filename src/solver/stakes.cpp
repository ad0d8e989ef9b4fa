#include "solver/stakes.hpp"

#include <numeric>

#include "solver/base.hpp"

namespace leeward::solver {

Stakes::Stakes(const State& turn, const Prospects& prospects, const Shores& shores)
    : shores_(&shores), most_british_(prospects.drill().most_british()) {
  constexpr std::size_t usual_shares = 39;  // Thirteen landfalls, for either squadron or both.
  const auto launch = [&](geo::BeachId beach) { return after(turn, plan_without(*turn.scenario, 0, beach)); };
  Venture venture(shores, turn.map(), launch, [](const Force& /*in_port*/) { return 1.0; });
  shares_.reserve(shores.size() * usual_shares);
  for (std::size_t target = 0; target < shores.size(); ++target) {
    const auto beach = static_cast<geo::BeachId>(target);
    starts_.push_back(shares_.size());
    if (shores.open(beach)) add_shares(beach, venture.crossing(beach));
  }
  starts_.push_back(shares_.size());
  weigh_for(turn, prospects);
}

void Stakes::weigh_for(const State& turn, const Prospects& prospects) {
  worth_.clear();
  for (const geo::BeachId example : shores_->examples()) {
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

Payoffs Stakes::unguarded(int on_london) const {
  Payoffs payoffs;
  payoffs.reserve(beach_count() * troop_count());
  for (std::size_t beach = 0; beach < beach_count(); ++beach) {
    for (std::size_t troops = 0; troops < troop_count(); ++troops)
      payoffs.push_back(worth(troops, static_cast<geo::BeachId>(beach), on_london, 0));
  }
  return payoffs;
}

Payoffs Stakes::against(const Watch& watch, const std::vector<Deployment>& deployments, int units) const {
  double whole = 0;
  for (const Deployment& deployment : deployments) whole += deployment.weight;
  Payoffs mean(beach_count() * troop_count());
  std::vector<double> garrisons(levels());
  std::vector<int> cover(beach_count());
  for (const Deployment& deployment : deployments) {
    const double share = deployment.weight / whole;
    const int on_london = units - static_cast<int>(deployment.stations.size());
    garrisons[on_london] += share;
    const std::vector<geo::BeachId> covered = watch.covered_by(deployment.stations);
    for (const geo::BeachId beach : covered) {
      for (std::size_t troops = 0; troops < troop_count(); ++troops) {
        mean[beach * troop_count() + troops] +=
            share * (worth(troops, beach, on_london, cover[beach] + 1) - worth(troops, beach, on_london, cover[beach]));
      }
      ++cover[beach];
    }
    for (const geo::BeachId beach : covered) cover[beach] = 0;
  }
  for (std::size_t on_london = 0; on_london < garrisons.size(); ++on_london) {
    if (garrisons[on_london] == 0) continue;
    const Payoffs bare = unguarded(static_cast<int>(on_london));
    for (std::size_t index = 0; index < mean.size(); ++index) mean[index] += garrisons[on_london] * bare[index];
  }
  return mean;
}

std::vector<double> Stakes::by_target(const Payoffs& payoffs) const {
  std::vector<double> totals;
  totals.reserve(beach_count());
  for (std::size_t index = 0; index < beach_count(); ++index) {
    const auto target = static_cast<geo::BeachId>(index);
    double total = open(target) ? 0 : -1;
    for (const Share& share : shares(target))
      total += share.chance * payoffs[share.beach * troop_count() + share.troops];
    totals.push_back(total);
  }
  return totals;
}

std::vector<float> Stakes::spared(const Payoffs& guarded, const Payoffs& open) const {
  std::vector<float> left;
  left.reserve(beach_count());
  for (std::size_t beach = 0; beach < beach_count(); ++beach) {
    const auto sum = [&](const Payoffs& payoffs) {
      const std::span<const double> here = std::span(payoffs).subspan(beach * troop_count(), troop_count());
      return std::accumulate(here.begin(), here.end(), 0.0);
    };
    left.push_back(sum(open) > 0 ? static_cast<float>(sum(guarded) / sum(open)) : 1);
  }
  return left;
}

std::vector<geo::BeachId> Stakes::landfalls(const std::vector<geo::BeachId>& targets) const {
  std::vector<bool> reached(beach_count());
  for (const geo::BeachId target : targets) {
    for (const Share& share : shares(target)) reached[share.beach] = true;
  }
  std::vector<geo::BeachId> beaches;
  for (std::size_t beach = 0; beach < beach_count(); ++beach) {
    if (reached[beach]) beaches.push_back(static_cast<geo::BeachId>(beach));
  }
  return beaches;
}

void Stakes::spread(const std::vector<geo::BeachId>& targets, const std::vector<double>& mix, Payoffs& landings) const {
  landings.assign(beach_count() * troop_count(), 0);
  for (std::size_t index = 0; index < targets.size(); ++index) {
    if (mix[index] == 0) continue;
    for (const Share& share : shares(targets[index]))
      landings[share.beach * troop_count() + share.troops] += mix[index] * share.chance;
  }
}

}  // namespace leeward::solver
