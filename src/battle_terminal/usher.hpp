// Says what a player needs before a decision, and leaves out what they have been shown already.
#pragma once

#include <set>

#include "battle_terminal/scene.hpp"

namespace leeward::battle_terminal {

class Usher {
 public:
  // Empty in the middle of a side's moves.
  std::string introduce(const Scene& scene);

 private:
  std::string once(const std::string& passage);

  std::string moment_;
  std::string map_;
  std::set<std::string> passages_;
};

// The same for as long as one side is making one lot of moves.
std::string moment_of(const Json& view);

// What the screen's own side may read, and its flank marches.
std::string briefing_as_text(const Scene& scene);

}  // namespace leeward::battle_terminal
