// What is left of a budget, and the threads that spend it.
#pragma once

#include <chrono>
#include <functional>

#include "battle/scenario.hpp"
#include "battle_search/budget.hpp"

namespace leeward::battle_search {

class Effort {
 public:
  Effort(const Budget& budget, const battle::Scenario& scenario);

  // A time buys an unknown amount of play until some has been done.
  bool knows_its_pace() const { return budget_.playouts > 0 || played_ > 0; }
  // With a time, this is a guess from the pace so far.
  int half_bounds_left() const;
  int playouts_made() const { return made_; }
  bool must_stop() const;

  // Does playouts 0 to `count` - 1, of so many half-bounds each, begun in that order. Gives how many were done, which
  // is all unless it must stop.
  int run(int count, int half_bounds, const std::function<void(int)>& job);

 private:
  using Clock = std::chrono::steady_clock;

  Budget budget_;
  double allowed_;  // In half-bounds, as is the next.
  double played_ = 0;
  int made_ = 0;
  Clock::time_point deadline_;
  Clock::duration spent_{};
};

}  // namespace leeward::battle_search
