#include "solver/ashore_odds.hpp"

#include <string>

#include "campaign/british.hpp"
#include "campaign/islands.hpp"
#include "core/bad_input.hpp"
#include "solver/prospects.hpp"

namespace leeward::solver {
namespace {

void refuse_outside(const char* what, int value, int least, int most) {
  if (value >= least && value <= most) return;
  throw BadInput(std::string(what) + " must be from " + std::to_string(least) + " to " + std::to_string(most) +
                 ", not " + std::to_string(value));
}

State position_of(const Scenario& scenario, const AshoreQuestion& question) {
  const campaign::Map& map = scenario.map;
  State state = with_only(State(scenario),
                          force_at(map.town(question.town), {scenario.commander}, question.units, question.momentum));
  post_british(state, map.town(map.london), question.british_on_london);
  return state;
}

double chance_from_overseas(Scenario scenario, const AshoreQuestion& question) {
  scenario.rules.turns = 1;
  scenario.british_side = false;
  scenario.generals.resize(scenario.commander == campaign::stand_in ? 0 : scenario.commander + 1);
  scenario.second = campaign::stand_in;
  State state = position_of(scenario, question);
  // A force on a small island holds all of it.
  Force& force = state.forces[0];
  if (scenario.map.is_small_island(force.place.landmass)) take_island(state, force, {});
  return Prospects(scenario, question.british_on_london).of(state, force);
}

}  // namespace

AshoreOdds ashore_odds(const Scenario& scenario, const AshoreQuestion& question) {
  constexpr int largest_force = 1'000;
  refuse_outside("units", question.units, 1, largest_force);
  refuse_outside("momentum", question.momentum, 0, scenario.rules.most_momentum);
  refuse_outside("British units", question.british_on_london, 0, scenario.rules.british_units);
  const Roads roads(scenario);
  const State state = position_of(scenario, question);
  const Force& force = state.forces[0];
  if (!roads.serves(force.place)) return {.win_this_turn = chance_from_overseas(scenario, question), .overseas = true};

  refuse_if_unsolvable(scenario, {force.leader}, question.british_on_london + 1);
  const Drill drill(scenario, {force.leader}, question.british_on_london);
  const int band = roads.band(force.place);
  Goal goal = goal_with(drill.most_british(), roads.scale(), scenario.rules);
  goal.scale.bands = std::max(band, goal.clear_band) + 1;
  const Field brisk(drill, goal);
  goal.toll = 0;
  const Field exact(drill, goal, &brisk);

  const ConditionId condition = drill.id(state, force);
  const int british = british_units_in_area(state, force.place);
  const auto chance = [&](Posture posture) {
    return std::max(0.0, exact.best(condition, band, posture, british).chance);
  };
  return {.win_this_turn = chance(unhindered),
          .from_london = scenario.map.overland(force.place, scenario.map.town(scenario.map.london)),
          .first_move = brisk.best(condition, band, unhindered, british).move,
          .defend = chance({.defend = true}),
          .manoeuvre = chance({.manoeuvre = true}),
          .attack = chance({.attack = true})};
}

}  // namespace leeward::solver
