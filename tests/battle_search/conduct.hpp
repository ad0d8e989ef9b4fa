// Counts the things that make a computer player look foolish to someone watching it.
#pragma once

#include <array>
#include <bitset>
#include <optional>

#include "battle/state.hpp"

namespace leeward::battle::test {

// Each counts once for each movement phase.
struct Faults {
  int battalions = 0;
  int brigadiers = 0;
  // It went under an inch, and neither changed formation, turned 15 degrees nor came where it could charge.
  int shuffles = 0;
  // It marched back to within 2 inches of where it had left in its last move, with no enemy within 12.
  int countermarches = 0;
  // It stood in an enemy battalion's fire, with all of its move left and nobody to charge.
  int idle_columns = 0;
  // He ended more than a move from the nearest of his units, and had not ridden at least half of one.
  int brigadiers_left_behind = 0;
  // The enemy's or nobody's. A battalion in the field could have walked in, and went into no town at all.
  int towns_ignored = 0;
};

class Conduct {
 public:
  Conduct(Side side, Faults& faults) : side_(side), faults_(faults) {}

  // Just before the step is applied.
  void watch(const State& state, const Step& step);

 private:
  void judge_battalion(const State& before, const State& after, PieceId id);
  void judge_brigadier(const State& before, const State& after, PieceId id);

  Side side_;
  Faults& faults_;
  std::optional<State> before_;
  std::bitset<most_pieces> rolled_;  // For rough ground in this phase, which may have stopped it short.
  std::array<std::optional<std::array<Point, 2>>, most_pieces> last_move_{};
};

}  // namespace leeward::battle::test
