// A chance of victory that no French play can exceed. docs/solver.md gives the argument.
#pragma once

#include "solver/shores.hpp"

namespace leeward::solver {

struct Ceiling {
  double upper = 1;
  double without_dockyards = 1;
  double plain_play = 1;  // For play that never merges forces or sails in captured shipping.
  double plain_without_dockyards = 1;
};

// The scenario has no British side. `generals_missed` has a bit for each post in which a stand-in differs.
Ceiling ceiling_of(const Scenario& scenario, const Shores& shores, unsigned generals_missed);

}  // namespace leeward::solver
