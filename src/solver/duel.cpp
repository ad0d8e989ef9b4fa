#include "solver/duel.hpp"

#include <cmath>
#include <tuple>
#include <utility>

namespace leeward::solver {
namespace {

constexpr double whole_weight = 1 << 24;

bool post_before(const Place& one, const Place& other) {
  return std::tie(one.at.x, one.at.y) < std::tie(other.at.x, other.at.y);
}

std::size_t draw_between(const std::vector<std::uint32_t>& totals, std::size_t first, std::size_t end,
                         Generator& generator) {
  const std::uint32_t before = first == 0 ? 0 : totals[first - 1];
  const std::uint32_t ticket = before + generator.below(totals[end - 1] - before);
  return std::upper_bound(totals.begin(), totals.end(), ticket) - totals.begin();
}

}  // namespace

Duel::Duel(const Scenario& scenario, const Prospects& prospects, const Shores& shores) : prospects_(&prospects) {
  const Watch watch(scenario);
  std::vector<State> turns;
  for (int stage = 0; stage < prospects.stages(); ++stage) {
    // A game with no end has only its last stage.
    if (scenario.rules.turns != 0 || stage == 0) turns.push_back(turn_with(scenario, stage));
    round_by_stage_.push_back(turns.size() - 1);
  }
  for (LandingMixes& mixes : solve_landing_games(turns, prospects, shores, watch))
    rounds_.push_back(prepare(turns[rounds_.size()], std::move(mixes), shores, watch));
}

Duel::Round Duel::prepare(const State& turn, LandingMixes mixes, const Shores& shores, const Watch& watch) const {
  const campaign::Map& map = turn.map();
  Round round{std::move(mixes), 0};

  Venture venture(
      shores, map, [&](geo::BeachId beach) { return after(turn, plan_without(*turn.scenario, 0, beach)); },
      [&](const Force& force) { return 1 - prospects_->of(turn, force); });
  std::uint32_t total = 0;
  for (const auto& [beach, share] : round.mixes.targets) {
    const double failure = venture.failure(beach, round.mixes.spared);
    round.failure += share * failure;
    round.aims.push_back({beach, map.french_port_nearest(beach), failure});
    round.aim_totals.push_back(total += static_cast<std::uint32_t>(share * whole_weight));
  }

  std::vector<std::pair<Posts, std::uint32_t>> orders;
  for (const Deployment& deployment : round.mixes.deployments) {
    Posts posts;
    for (const std::size_t station : deployment.stations) posts.push_back(map.shore(watch.stations[station].beach));
    while (static_cast<int>(posts.size()) < turn.rules().british_units) posts.push_back(map.town(map.london));
    orders.emplace_back(posts, deployment.weight);
  }
  std::sort(orders.begin(), orders.end(), [](const auto& one, const auto& other) {
    return std::lexicographical_compare(one.first.begin(), one.first.end(), other.first.begin(), other.first.end(),
                                        post_before);
  });
  total = 0;
  for (const auto& [posts, weight] : orders) {
    round.orders.push_back(posts);
    round.order_totals.push_back(total += weight);
  }
  return round;
}

double Duel::failure(int turns, double LandingMixes::* gain, double sign) const {
  const auto of_turn = [&](int left) {
    const Round& turn = round(left);
    return std::clamp(turn.failure - (gain == nullptr ? 0 : sign * (turn.mixes.*gain)), 0.0, 1.0);
  };
  double product = turns > horizon ? std::pow(of_turn(horizon), turns - horizon) : 1;
  for (int left = 0; left < std::min(turns, horizon); ++left) product *= of_turn(left);
  return product;
}

const Aim& Duel::draw_aim(int turns_left, Generator& generator) const {
  const Round& turn = round(turns_left);
  return turn.aims[draw_between(turn.aim_totals, 0, turn.aims.size(), generator)];
}

// Drawing each post from the deployments that agree so far is the same as drawing one deployment whole.
Place Duel::draw_post(int turns_left, const Posts& placed, Generator& generator) const {
  const Round& turn = round(turns_left);
  auto first = turn.orders.begin();
  auto end = turn.orders.end();
  for (std::size_t unit = 0; unit < placed.size(); ++unit) {
    const auto from =
        std::partition_point(first, end, [&](const Posts& posts) { return post_before(posts[unit], placed[unit]); });
    const auto to =
        std::partition_point(from, end, [&](const Posts& posts) { return !post_before(placed[unit], posts[unit]); });
    if (from == to) break;
    first = from;
    end = to;
  }
  const auto start = turn.orders.begin();
  return turn.orders[draw_between(turn.order_totals, first - start, end - start, generator)][placed.size()];
}

}  // namespace leeward::solver
