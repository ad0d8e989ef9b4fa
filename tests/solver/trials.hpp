// Scenarios, rival players and whole games, for trying the solver out.
#pragma once

#include <string>

#include "sample.hpp"
#include "simulation/matches.hpp"
#include "solver/solution.hpp"

namespace leeward::solver::test {

using simulation::CampaignPlayer;

campaign::Scenario scenario_of(const std::string& request, bool british_side = false);
// Every switch, and many figures and rows of the tables, set at random. The game is short.
campaign::Scenario with_house_rules(campaign::Scenario scenario, Generator& generator);
campaign::Place town_of(const campaign::Scenario& scenario, std::string_view name);

CampaignPlayer best_of(const Solution& solution);
// Throws if the player breaks a rule.
CampaignPlayer watched(CampaignPlayer player);

// Each is `best` with one habit.
CampaignPlayer circling(const Solution& solution);       // It marches on until an attack cannot fail.
CampaignPlayer headlong(const Solution& solution);       // It never delays: straight to London, and at it.
CampaignPlayer from_cornwall(const Solution& solution);  // It always aims at the Lizard.
CampaignPlayer seafaring(const Solution& solution);      // It merges, takes ports and sails whenever it may.
campaign::Step sitting_on_london(const campaign::State& view, Generator& generator);

struct Rate {
  double wins = 0;
  double error = 0;  // Four standard errors, at the most.
};

Rate french_rate(const campaign::Scenario& scenario, const BySide<CampaignPlayer>& players, std::uint64_t games);

}  // namespace leeward::solver::test
