// A chance of victory that no French play can exceed. docs/solver.md gives the argument.
#pragma once

#include "solver/shores.hpp"

namespace leeward::solver {

struct Ceiling {
  double upper = 1;
  double without_dockyards = 1;
};

// The scenario has no British side.
Ceiling ceiling_of(const Scenario& scenario, const Shores& shores);

}  // namespace leeward::solver
