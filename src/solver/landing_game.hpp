// One turn's guessing game. France picks a target while Britain, unseeing, shares its units between the coast and
// London. France is paid the sum, over the forces that land, of each one's chance of taking London.
#pragma once

#include "solver/prospects.hpp"
#include "solver/shores.hpp"
#include "solver/watch.hpp"

namespace leeward::solver {

struct Deployment {
  std::vector<std::size_t> stations{};  // The most useful first. The other units stand on London.
  std::uint32_t weight = 0;
};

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

// By regret matching for France, against a Britain that answers each mix in turn.
LandingMixes solve_landing_game(const State& turn, const Prospects& prospects, const Shores& shores,
                                const Watch& watch);

}  // namespace leeward::solver
