// The values of one rule that a simulation is to try.
#pragma once

#include <string>
#include <vector>

namespace leeward::cli {

struct Sweep {
  std::string key;
  std::vector<std::string> values;  // Each as --rule would take it.
};

// "turns=3,5,7", "turns=1..7", "miles.foothold=0..60:20" or "food.weeks=[1,2,3,4,5,6],[2,3,4,5,6,7]".
// Throws BadInput.
Sweep read_sweep(const std::string& typed);

}  // namespace leeward::cli
