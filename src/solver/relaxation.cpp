#include "solver/relaxation.hpp"

#include <set>

#include "campaign/voyage.hpp"

namespace leeward::solver {
namespace {

// Appends a general with each tactics rating that the scenario's leaders have, and the best command of any of them.
Scenario relaxed(Scenario scenario, Scope scope) {
  if (scope == Scope::AllPlay) {
    scenario.rules.quarters_to_win = 1;
    scenario.rules.most_momentum = std::min(scenario.rules.most_momentum, 1);
  }
  std::set<int> tactics;
  int command = -campaign::best_rating;
  for (const campaign::Leader& leader : usual_leaders(scenario)) {
    tactics.insert(rating_of(leader, scenario).tactics);
    command = std::max(command, rating_of(leader, scenario).command);
  }
  for (const int each : tactics) scenario.generals.push_back({"", "", {command, each}});
  return scenario;
}

std::vector<campaign::Leader> leaders_from(std::size_t first, const Scenario& scenario) {
  std::vector<campaign::Leader> leaders;
  for (std::size_t general = first; general < scenario.generals.size(); ++general) {
    leaders.push_back({static_cast<campaign::GeneralId>(general)});
  }
  return leaders;
}

int worst_loss(const campaign::Rules& rules) {
  int loss = 0;
  for (const campaign::Roll roll : {campaign::Roll::Reception, campaign::Roll::Skirmish}) {
    for (const campaign::Row& row : rules.table(roll)) loss = std::max(loss, -row.units);
  }
  return loss;
}

}  // namespace

Relaxation::Relaxation(const Scenario& solved, const Shores& shores, Scope plays)
    : scope(plays),
      scenario(relaxed(solved, plays)),
      drill(scenario, leaders_from(solved.generals.size(), scenario), 0),
      terrain(scenario, shores, Roads(scenario).scale().unit),
      shipping(plays == Scope::AllPlay ? chance_of_finding(scenario.rules, campaign::Roll::Shipping) : 0),
      small_craft(chance_of_finding(scenario.rules, campaign::Roll::SmallCraft)) {
  const campaign::Map& map = scenario.map;
  beaches_.fill(map.town(map.london));
  for (const geo::BeachId beach : shores.examples())
    beaches_[scenario.near_london(map.beach(beach).at) ? 1 : 0] = map.shore(beach);
  for (ConditionId id = 0; id < drill.size(); ++id) {
    victories_.push_back(scope == Scope::AllPlay && drill.condition(id).momentum > 0 ? 1 : 0);
  }
  if (scope == Scope::AllPlay) {
    const auto beyond_victory = [&](const Spot& port) { return port.ground < terrain.abroad; };
    std::erase_if(terrain.ports, beyond_victory);
    for (Terrain::Island& island : terrain.islands) std::erase_if(island.far_ports, beyond_victory);
  }
  learn_receptions();
  if (shipping > 0) learn_sailing();
}

Relaxation::Reception Relaxation::reception_of(const Force& troops, bool near_london) const {
  Reception reception;
  receive(State(scenario), on_beach(troops, beaches_[near_london ? 1 : 0]), [&](const State& inland, double chance) {
    reception.emplace_back(drill.id(inland, inland.forces[0]), chance);
  });
  return reception;
}

void Relaxation::learn_receptions() {
  for (ConditionId id = 0; id < drill.size(); ++id) {
    const Condition condition = drill.condition(id);
    const int sizes = condition.units == Drill::many_units ? worst_loss(scenario.rules) + 1 : 1;
    for (const bool near_london : {false, true}) {
      std::vector<Reception>& variants = receptions_.emplace_back();
      Force troops = drill.example(condition, beaches_[0]);
      for (int size = 0; size < sizes; ++size, ++troops.regulars) {
        for (auto& outcome : variants.emplace_back(reception_of(troops, near_london))) {
          Condition inland = drill.condition(outcome.first);
          inland.quarters = condition.quarters;
          outcome.first = drill.id(inland);
        }
      }
    }
  }
}

Relaxation::Parts Relaxation::parts_of(const State& launched) const {
  const auto& squadrons = launched.voyage.squadrons;
  const Force& first = squadrons[0].aboard;
  const Force& second = squadrons[squadrons.size() - 1].aboard;
  const auto condition = [&](const Force& force) { return drill.condition(drill.id(launched, force)); };
  return {condition(first), condition(second), condition(merged(first, second))};
}

State Relaxation::without_blockade(State state) const {
  state.ever_struck = scenario.map.dockyards;
  return state;
}

std::vector<Gamble> Relaxation::gambles(const Venture::Launch& launch) const {
  std::vector<Gamble> found;
  found.reserve(terrain.approaches.size() * 2);
  for (const Terrain::Approach& approach : terrain.approaches)
    found.emplace_back(launch(approach.example), &approach.arrival);
  std::set<campaign::Roll> crossings;
  for (const Terrain::Approach& approach : terrain.approaches) {
    if (crossings.insert(crossing_roll(scenario.map, approach.example)).second)
      found.emplace_back(launch(approach.example), nullptr);
  }
  return found;
}

void Relaxation::learn_sailing() {
  const State blank(scenario);
  const auto embarked = [&](const State& like, const Condition& condition, geo::BeachId target) {
    return after(with_only(like, drill.example(condition, scenario.map.town(scenario.map.london))),
                 campaign::Sail{1, target});
  };
  for (int leader = 0; leader <= drill.condition(drill.size() - 1).leader; ++leader) {
    for (int units = 1; units <= 2 * Drill::many_units; ++units) {
      if (units <= Drill::many_units) splits_.emplace_back();
      splits_.back().push_back(parts_of(embarked(blank, {.leader = leader, .units = units}, 0)));
    }
  }
  for (const int halves : {0, 1}) {
    for (const int blockade : {0, 1}) {
      const State like = blockade == 1 ? blank : without_blockade(blank);
      voyages_[halves][blockade] =
          gambles([&](geo::BeachId target) { return embarked(like, {.units = halves + 1}, target); });
    }
  }
}

}  // namespace leeward::solver
