#include "solver/relaxation.hpp"

#include <set>
#include <tuple>

#include "campaign/modifiers.hpp"
#include "campaign/voyage.hpp"

namespace leeward::solver {
namespace {

constexpr std::size_t most_hopeful_conditions = 250;

std::vector<campaign::Leader> one_of_each_rating(const Scenario& scenario) {
  std::vector<campaign::Leader> leaders;
  std::set<std::pair<int, int>> seen;
  for (const campaign::Leader& leader : usual_leaders(scenario)) {
    const campaign::Rating rating = rating_of(leader, scenario);
    if (seen.emplace(rating.command, rating.tactics).second) leaders.push_back(leader);
  }
  return leaders;
}

bool may_read(const Scenario& scenario, campaign::Roll roll, int momentum, campaign::Result result) {
  const State blank(scenario);
  for (const campaign::Leader& leader : usual_leaders(scenario)) {
    const Force force = force_at(scenario.map.town(scenario.map.london), leader, 1, momentum);
    for (int face = 1; face <= campaign::die_faces; ++face) {
      if (roll_ashore(blank, roll, force).row(face, scenario.rules).result == result) return true;
    }
  }
  return false;
}

// It can march about in safety until it can attack in safety.
bool as_good_as_won(const Scenario& scenario, int momentum) {
  return scenario.rules.rolls_per_turn == 0 &&
         !may_read(scenario, campaign::Roll::Manoeuvre, momentum, campaign::Result::Surrender) &&
         !may_read(scenario, campaign::Roll::Attack, scenario.rules.most_momentum, campaign::Result::Captured);
}

// Any momentum may be given the game. It costs nothing if the game is as good as won, and otherwise it saves time.
Scenario with_winning_momentum(Scenario scenario, Finish finish) {
  const bool early = finish == Finish::Early;
  scenario.rules.quarters_to_win = std::min(scenario.rules.quarters_to_win, early ? 1 : Tally::most_wanted);
  int winning = 1;
  while (!early && winning < scenario.rules.most_momentum && !as_good_as_won(scenario, winning)) ++winning;
  int& most = scenario.rules.most_momentum;
  most = std::min(most, winning);
  while (most > 1 && Drill::size_for(scenario, usual_leaders(scenario)) > most_hopeful_conditions) --most;
  return scenario;
}

int worst_loss(const campaign::Rules& rules) {
  int loss = 0;
  for (const campaign::Roll roll : {campaign::Roll::Reception, campaign::Roll::Skirmish}) {
    for (const campaign::Row& row : rules.table(roll)) loss = std::max(loss, -row.units);
  }
  return loss;
}

}  // namespace

Relaxation::Relaxation(const Scenario& solved, const Shores& shores, unsigned missed, Finish finish)
    : scenario(with_winning_momentum(solved, finish)),
      generals_missed(missed),
      leaders(one_of_each_rating(scenario)),
      drill(scenario, leaders, 0),
      terrain(scenario, shores, Roads(scenario).scale().unit),
      small_craft(chance_of_finding(scenario.rules, campaign::Roll::SmallCraft)),
      shipping(chance_of_finding(scenario.rules, campaign::Roll::Shipping)),
      blank_(scenario) {
  const campaign::Map& map = scenario.map;
  beaches_.fill(map.town(map.london));
  for (const geo::BeachId beach : shores.examples())
    beaches_[scenario.near_london(map.beach(beach).at) ? 1 : 0] = map.shore(beach);
  Scenario uncut = scenario;
  uncut.rules.most_momentum = solved.rules.most_momentum;
  // Where more momentum changes no roll, the drill's top count stands for all above it, and nothing need be given.
  const bool tells = (finish == Finish::Early && drill.condition(drill.size() - 1).momentum > 0) ||
                     Drill::size_for(uncut, leaders) > drill.size();
  const int top = drill.condition(drill.size() - 1).momentum;
  for (ConditionId id = 0; id < drill.size(); ++id) {
    Condition condition = drill.condition(id);
    victories_.push_back(tells && condition.momentum == top ? 1 : 0);
    for (condition.quarters = wanted(); condition.quarters-- > 0;) needing_.push_back(drill.id(condition));
  }
  learn_receptions();
  learn_sailing();
}

std::vector<Force> Relaxation::examples(const Condition& condition, bool in_halves) const {
  std::vector<Force> found;
  const Force model = drill.example(condition, scenario.map.town(scenario.map.london));
  const int telling = (Drill::many_units + worst_loss(scenario.rules)) * (in_halves ? 2 : 1);
  for (const campaign::Leader& leader : leaders) {
    if (rating_of(leader, scenario).tactics != rating_of(model.leader, scenario).tactics) continue;
    for (int units = condition.units; units <= (condition.units == Drill::many_units ? telling : condition.units);
         ++units) {
      found.emplace_back(force_at(model.place, leader, units, condition.momentum)).rolls = model.rolls;
    }
  }
  return found;
}

Relaxation::Reception Relaxation::reception_of(const Force& troops, bool near_london) const {
  Reception reception;
  receive_at(troops, near_london,
             [&](const Force& inland, double chance) { reception.emplace_back(id_of(inland), chance); });
  return reception;
}

void Relaxation::learn_receptions() {
  for (ConditionId id = 0; id < drill.size(); ++id) {
    const Condition condition = drill.condition(id);
    for (const bool near_london : {false, true}) {
      std::vector<Reception>& variants = receptions_.emplace_back();
      for (const Force& troops : examples(condition, false)) {
        for (auto& outcome : variants.emplace_back(reception_of(troops, near_london))) {
          Condition inland = drill.condition(outcome.first);
          inland.quarters = condition.quarters;
          outcome.first = drill.id(inland);
        }
      }
    }
  }
}

State Relaxation::without_blockade(State state) const {
  state.ever_struck = scenario.map.dockyards;
  return state;
}

State Relaxation::embarked(const Force& force, bool blockade, geo::BeachId target) const {
  State state = with_only(start(blockade), force);
  state.landings = force.leader.landed;
  return after(state, campaign::Sail{force.id, target});
}

std::array<Force, 3> Relaxation::troops_of(const State& launched) {
  const auto& squadrons = launched.voyage.squadrons;
  const Force& first = squadrons[0].aboard;
  const Force& second = squadrons[squadrons.size() - 1].aboard;
  return {first, second, merged(first, second)};
}

Relaxation::Parts Relaxation::parts_of(const State& launched) const {
  const std::array<Force, 3> troops = troops_of(launched);
  return {drill.condition(id_of(troops[0])), drill.condition(id_of(troops[1])), drill.condition(id_of(troops[2]))};
}

std::vector<geo::BeachId> Relaxation::crossings() const {
  std::vector<geo::BeachId> found;
  std::set<campaign::Roll> seen;
  for (const Terrain::Approach& approach : terrain.approaches) {
    if (seen.insert(crossing_roll(scenario.map, approach.example)).second) found.push_back(approach.example);
  }
  return found;
}

std::vector<Gamble> Relaxation::gambles(const Venture::Launch& launch) const {
  std::vector<Gamble> found;
  std::set<std::tuple<campaign::Roll, double, double>> seen;
  for (const Terrain::Approach& approach : terrain.approaches) {
    const campaign::Roll crossing = crossing_roll(scenario.map, approach.example);
    if (seen.emplace(crossing, approach.arrival.on_target, approach.arrival.adrift).second)
      found.emplace_back(launch(approach.example), &approach.arrival);
  }
  for (const geo::BeachId target : crossings()) found.emplace_back(launch(target), nullptr);
  return found;
}

void Relaxation::learn_sailing() {
  for (int leader = 0; leader <= drill.condition(drill.size() - 1).leader; ++leader) {
    for (int units = 1; units <= Drill::many_units; ++units) {
      std::vector<Parts>& splits = splits_.emplace_back();
      std::set<std::array<ConditionId, 3>> seen;
      for (const Force& force : examples({.leader = leader, .units = units}, true)) {
        const Parts parts = parts_of(embarked(force, true, 0));
        if (seen.insert({drill.id(parts[0]), drill.id(parts[1]), drill.id(parts[2])}).second) splits.push_back(parts);
      }
    }
    for (const int units : {1, 2}) {
      for (const bool blockade : {false, true}) {
        std::vector<Gamble>& found = voyages_.emplace_back();
        for (const Force& force : examples({.leader = leader, .units = units}, false)) {
          const std::vector<Gamble> more =
              gambles([&](geo::BeachId target) { return embarked(force, blockade, target); });
          found.insert(found.end(), more.begin(), more.end());
        }
      }
    }
  }
}

}  // namespace leeward::solver
