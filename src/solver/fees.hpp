// What one force pays for each help that it gives to others, as a factor on its weight of failure. Any fees give a true
// bound, because whoever is helped has its weights cut wherever a fee falls short. These make it a close one.
#pragma once

#include "solver/outlook.hpp"

namespace leeward::solver {

// How far the turn has gone France's way, in the order in which these are worked out.
enum Footing : std::uint8_t { AnyPort, LesserPort, VanguardAshore, NobodyAshore, Footings };

// By the number of dockyards struck, footing and garrison.
using Standings = std::vector<std::array<Tallies, Footings>>;

struct Fees {
  // For waiting on a mainland, by the footing on which that may begin the next turn.
  std::array<Tally, Footings> waiting{};
  double harbour = 1;                      // To the garrison, for a lesser port.
  double best_harbour = 1;                 // To the garrison, for a best port rather than a lesser one.
  double best_port = 1;                    // The same, and for one more turn of it.
  double demotion = 1;                     // To the vanguard, for a port.
  double haven = 1;                        // For sailing from a mainland to a small island.
  double strike = 1;                       // To the garrison, for a dockyard.
  double shock = 1;                        // To the vanguard, for a dockyard.
  std::vector<double> vanguard_strikes{};  // What it pays instead of `strike`, by the number struck before.
};

// A fee is what its help is worth to later turns, or a share of that, times a margin for the turn itself.
struct Margins {
  double harbour = 1;
  double best_harbour = 1;
  double demotion = 1;
  double haven = 1;
  double haven_share = 1;
  double strike = 1;
  double strike_share = 1;
  double shock = 1;
  double vanguard_strike = 1;
  std::size_t company = 1;  // The largest garrison whose quarters the fee for waiting is meant to cover.
};

// Sets one turn's fees from the weights with which the next begins, and gives the weights with which this one ends.
Standings levy(const Relaxation& rules, const Roster& roster, const Margins& margins, const Standings& next_dawn,
               Fees& fees);

}  // namespace leeward::solver
