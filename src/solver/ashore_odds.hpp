// One force's chance of taking London before the turn ends. It needs only a small part of the whole solution.
#pragma once

#include "campaign/scenario.hpp"
#include "solver/solve.hpp"

namespace leeward::solver {

// A force under the scenario's commander, in a town's suburb, with every order open.
struct AshoreQuestion {
  campaign::SiteId town = 0;
  int units = 1;
  int momentum = 0;
  int british_on_london = 0;
};

struct AshoreOdds {
  double win_this_turn = 0;
  bool overseas = false;  // The force must cross water first. The chance is then an estimate, and the rest is unset.
  Miles from_london{};
  Move first_move = Move::Manoeuvre;
  // The chance after each first order. An attack counts only in London.
  double defend = 0;
  double manoeuvre = 0;
  double attack = 0;
};

// Throws BadInput if a figure is outside what the rules allow.
AshoreOdds ashore_odds(const campaign::Scenario& scenario, const AshoreQuestion& question);

}  // namespace leeward::solver
