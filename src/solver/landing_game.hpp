// One turn's guessing game. France picks a target while Britain, unseeing, shares its units between the coast and
// London. France is paid the sum, over the forces that land, of each one's chance of taking London.
#pragma once

#include "solver/prospects.hpp"
#include "solver/shores.hpp"
#include "solver/watch.hpp"

namespace leeward::solver {

struct LandingMixes {
  std::vector<std::pair<geo::BeachId, double>> targets;
  std::vector<Deployment> deployments;
  // By beach: the share of a landing force's chance that Britain's mix leaves it.
  std::vector<float> spared;
  // What each side's best reply to the other's mix would add to its payoff.
  double french_gain = 0;
  double british_gain = 0;
  // France's payoff from its mix, by the units on London and then by the units on the coast.
  std::vector<std::vector<double>> threat;
};

// Each turn is at its plan, with no force ashore. Each starts from the mixes of the one before, which saves most of
// the work where turns are alike.
std::vector<LandingMixes> solve_landing_games(std::span<const State> turns, const Prospects& prospects,
                                              const Shores& shores, const Watch& watch);
LandingMixes solve_landing_game(const State& turn, const Prospects& prospects, const Shores& shores,
                                const Watch& watch);

}  // namespace leeward::solver
