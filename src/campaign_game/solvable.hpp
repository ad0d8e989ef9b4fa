#pragma once

#include <memory>
#include <string>

#include "campaign/scenario.hpp"
#include "solver/solution.hpp"

namespace leeward::campaign_game {

// A scenario, and the way to its solution. Games with equal keys share one, and only the last few are kept.
struct Solvable {
  std::shared_ptr<const campaign::Scenario> scenario;
  std::shared_ptr<const std::string> key;

  // Solves it the first time. Throws background::StillThinking on a thread that must not wait for that.
  solver::Solution solution() const;
};

}  // namespace leeward::campaign_game
