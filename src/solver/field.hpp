// One force's chance of reaching its goal, by condition and distance, for one turn and one garrison of the goal.
#pragma once

#include <memory>
#include <vector>

#include "solver/drill.hpp"
#include "solver/roads.hpp"
#include "solver/solve.hpp"

namespace leeward::solver {

// Each roll costs this share of the prize, so that of two equal plans the quicker is worth more.
inline constexpr double haste = 1e-5;

// By band and then condition.
using Chances = std::vector<float>;

struct Goal {
  Scale scale;
  int british = 0;     // On the goal.
  int clear_band = 1;  // The first whose outer edge is beyond their zone.
  double toll = haste;
  std::shared_ptr<const Chances> after_waiting{};  // Null if waiting is worthless.
  std::vector<float> prize{};                      // For taking a town, by condition. Empty if the goal is London.
};

struct Choice {
  Move move = Move::Wait;
  double chance = -1;
};

struct Halt {
  int band = 0;
  double chance = -1;
};

// The values rise from nothing, so wherever the iteration stops each is a floor for the play that it recommends.
class Field {
 public:
  // `start` may be the same goal with less time left.
  Field(const Drill& drill, Goal goal, const Field* start = nullptr);

  int usual_british(int band) const { return band < goal_.clear_band ? goal_.british : 0; }
  double waiting(ConditionId id, int band) const {
    return goal_.after_waiting ? (*goal_.after_waiting)[cell(id, band)] : 0;
  }

  Choice best(ConditionId id, int band, Posture posture) const;
  // With this many British units in the force's own area, which a march then leaves behind.
  Choice best(ConditionId id, int band, Posture posture, int british) const;
  Halt best_halt(ConditionId id, int band, Posture posture, int reach, bool must_leave_goal) const;

 private:
  struct Cell {
    float defend = 0;
    float manoeuvre = 0;
  };
  struct AtGoal {
    float attack = 0;
    float withdraw = 0;
  };

  std::size_t cell(ConditionId id, int band) const { return static_cast<std::size_t>(band) * drill_->size() + id; }
  double roll(ConditionId id, int band, Deed deed, int british, bool must_leave_goal = false) const;
  double following(const Sequel& sequel, ConditionId id, int band, int british, bool must_leave_goal) const;
  void settle(int first_band, int last_band);
  float raise(ConditionId id, int band);

  const Drill* drill_;
  Goal goal_;
  std::vector<Cell> cells_;
  std::vector<AtGoal> at_goal_;
};

Goal goal_with(int british, const Scale& scale, const campaign::Rules& rules);

}  // namespace leeward::solver
