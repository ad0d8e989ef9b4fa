#include "solver/solve.hpp"

#include <numeric>
#include <utility>

#include "solver/ceiling.hpp"
#include "solver/solution.hpp"
#include "solver/tables.hpp"

namespace leeward::solver {
namespace {

constexpr Miles one_area = Miles::whole(25);
constexpr int turns_to_list = 12;
constexpr std::size_t beaches_to_list = 8;

std::vector<TurnPlan> turn_plans(const Solution& solution, const Strategy& strategy) {
  const Scenario& scenario = solution.tables().scenario;
  std::vector<TurnPlan> plans;
  State state(scenario);
  for (int turn = 1; turn <= turns_to_list && (scenario.rules.turns == 0 || turn <= scenario.rules.turns); ++turn) {
    state.turn = static_cast<std::uint16_t>(turn);
    const Garrison empty = strategy.garrison(state);
    TurnPlan& plan = plans.emplace_back(TurnPlan{turn, {strategy.aim(empty, 0).beach, solution.chance(state)}});
    const Base* base = strategy.base();
    if (base != nullptr && strategy.aim(empty.with(Garrison::Member::of(0, true)), 0).beach == base->landing(true))
      plan.port_if_held = base->port();
  }
  return plans;
}

// Of beaches that are equally good, the one that is listed first on the coast.
std::vector<Landing> best_beaches(const Solution& solution) {
  const campaign::Map& map = solution.tables().scenario.map;
  std::vector<double> chances = solution.landing_chances(State(solution.tables().scenario));
  std::vector<Landing> best;
  while (best.size() < beaches_to_list) {
    const auto top = static_cast<geo::BeachId>(std::max_element(chances.begin(), chances.end()) - chances.begin());
    if (chances[top] == no_landing) break;
    best.push_back({top, chances[top]});
    for (std::size_t beach = 0; beach < chances.size(); ++beach) {
      const geo::Beach& other = map.beach(static_cast<geo::BeachId>(beach));
      if (other.landmass == map.beach(top).landmass && geo::within(other.at, map.beach(top).at, one_area))
        chances[beach] = no_landing;
    }
  }
  return best;
}

std::vector<Maxim> maxims(const Tables& tables) {
  const Scenario& scenario = tables.scenario;
  const Scale& scale = tables.prospects.roads().scale();
  const State state(scenario);
  const Place london = scenario.map.town(scenario.map.london);
  std::vector<Maxim> found;
  for (const int miles : {0, 50, 200}) {
    const int band = std::min(scale.reach(Miles::whole(miles)), scale.bands - 1);
    for (const auto& [units, momentum] : {std::pair{1, 0}, {2, 0}, {3, 0}, {3, 1}, {3, 2}}) {
      if (momentum > scenario.rules.most_momentum) continue;
      Force force = force_at(london, {scenario.commander}, units, momentum);
      force.generals = scenario.commander == campaign::stand_in ? 0 : 1U << scenario.commander;
      const Bearing bearing = tables.prospects.bearing(state, force);
      const Choice choice = bearing.field->best(bearing.condition, band, unhindered);
      bool waits = false;
      for (const Sequel& sequel : tables.prospects.drill().sequels(bearing.condition, Deed::Defend, 0)) {
        waits = waits ||
                (sequel.posture.wait && bearing.field->best(sequel.first, band, sequel.posture).move == Move::Wait);
      }
      found.push_back({Miles::whole(miles), units, momentum, choice.move, waits, choice.chance});
    }
  }
  return found;
}

struct Weighted {
  Place place;
  double weight = 0;
  geo::BeachId beach = 0;
};

// Each area is named for the place whose surroundings weigh most.
std::vector<Weighted> by_area(std::vector<Weighted> places) {
  constexpr double worth_listing = 0.01;
  std::vector<Weighted> areas;
  for (;;) {
    const auto near = [](const Weighted& one, const Weighted& other) {
      return geo::within(one.place.at, other.place.at, one_area);
    };
    Weighted heaviest;
    for (const Weighted& centre : places) {
      Weighted area{centre.place, 0, centre.beach};
      for (const Weighted& other : places) area.weight += near(centre, other) ? other.weight : 0;
      if (area.weight > heaviest.weight) heaviest = area;
    }
    if (heaviest.weight < worth_listing) return areas;
    areas.push_back(heaviest);
    std::erase_if(places, [&](const Weighted& other) { return near(heaviest, other); });
  }
}

Equilibrium equilibrium_of(const Scenario& scenario, const Duel& duel) {
  const campaign::Map& map = scenario.map;
  const int left = turns_left(State(scenario));
  const double failure = duel.failure(left + 1);
  Equilibrium found{.value = 1 - failure,
                    .french_gain = failure - duel.failure(left + 1, &LandingMixes::french_gain),
                    .british_gain = duel.failure(left + 1, &LandingMixes::british_gain, -1) - failure};

  const Duel::Round& round = duel.round(left);
  std::vector<Weighted> targets;
  for (const auto& [beach, share] : round.mixes.targets) {
    if (share > 1e-5) targets.push_back({map.shore(beach), share, beach});
  }
  for (const Weighted& area : by_area(targets)) found.landings.push_back({area.beach, area.weight});

  std::vector<Weighted> posts;
  Post london{map.town(map.london)};
  for (std::size_t index = 0; index < round.orders.size(); ++index) {
    const std::uint32_t weight = round.order_totals[index] - (index == 0 ? 0 : round.order_totals[index - 1]);
    const double share = static_cast<double>(weight) / round.order_totals.back();
    for (const Place& post : round.orders[index]) {
      if (post == london.place) {
        london.units += share;
      } else {
        posts.push_back({post, share});
      }
    }
  }
  for (const Weighted& area : by_area(posts)) found.posts.push_back({area.place, area.weight});
  const auto lighter =
      std::find_if(found.posts.begin(), found.posts.end(), [&](const Post& post) { return post.units < london.units; });
  if (london.units > 0) found.posts.insert(lighter, london);
  return found;
}

}  // namespace

Verdict solve(const Scenario& scenario) {
  Verdict verdict;
  if (scenario.british_side) {
    const Tables opposed(scenario);
    if (opposed.duel) verdict.equilibrium = equilibrium_of(scenario, *opposed.duel);
  }

  Scenario unopposed = scenario;
  unopposed.british_side = false;
  const Solution solution(unopposed);
  const Tables& tables = solution.tables();
  if (!tables.strategy) return verdict;
  const Strategy& strategy = *tables.strategy;
  verdict.lower = strategy.floor();
  verdict.direct = strategy.direct_floor();
  if (const Base* base = strategy.base(); base && verdict.lower > verdict.direct + haste) verdict.base = base->island();
  verdict.turns = turn_plans(solution, strategy);
  verdict.beaches = best_beaches(solution);
  verdict.maxims = maxims(tables);
  const Ceiling ceiling = ceiling_of(tables.scenario, tables.shores, tables.prospects.generals_missed());
  verdict.upper = ceiling.upper;
  verdict.upper_without_dockyards = ceiling.without_dockyards;
  verdict.upper_plain_play = ceiling.plain_play;
  verdict.upper_plain_play_without_dockyards = ceiling.plain_without_dockyards;
  return verdict;
}

}  // namespace leeward::solver
