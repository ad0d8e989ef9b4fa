// The forces for and against each town, and the chance of victory that they add up to.
#pragma once

#include <vector>

#include "battle_search/names.hpp"
#include "battle_search/weights.hpp"

namespace leeward::battle_search {

// From the side of whoever is to deploy or to move.
class Balance {
 public:
  Balance(const State& state, const Judgement& judgement);

  // A town that is nobody's counts as the defender's.
  bool is_held_by(Side side, TownId town) const { return contests_[town].ours == (side == side_); }
  // With less than none, takes some away.
  void add(Side side, TownId town, double force);
  // Points that it can hope for from being the stronger, wherever the fighting is.
  void add_edge(double share_of_all) { mean_ += share_of_all * total_; }

  // How much better it would stand with more force at a town. Only comparisons mean anything.
  double gain_from(TownId town, double force) const;
  double chance_of_winning() const;

 private:
  struct Contest {
    double points = 0;
    bool ours = false;
    double own = 0;
    double enemy = 0;
    double chance = 0;
  };

  double chance_with(const Contest& contest, double more) const;
  // The points that it expects beyond those that it needs, in standard deviations.
  double standing(double mean, double variance) const;

  const Judgement& judgement_;
  Side side_;
  std::vector<Contest> contests_;
  double total_ = 0;
  double needed_ = 0;
  double mean_ = 0;
  double variance_ = 0;
};

// Rises smoothly from 0 to 1, and is a half at 0. It needs no exponential, which libraries round differently.
inline double squashed(double lead) { return 0.5 + 0.5 * lead / std::sqrt(1 + lead * lead); }

}  // namespace leeward::battle_search
