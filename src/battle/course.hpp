// The straight line from one pose to another, and the furthest place on it that passes a test.
#pragma once

#include <algorithm>
#include <optional>

#include "battle/state.hpp"

namespace leeward::battle {

class Course {
 public:
  // Neither pose is in a town. The formation is that of `to` all the way.
  Course(const Pose& from, const Pose& to)
      : from_(from), to_(to), turn_(tabletop::turn_between(from.facing, to.facing)) {}

  Pose at(double share) const {
    Pose pose = to_;
    pose.at = rounded(vec(from_.at) + way() * share);
    pose.facing = tabletop::normal_facing(from_.facing + tabletop::rounded(turn_ * share));
    return pose;
  }

  // For a test that, once failed, stays failed. Gives a share up to `limit`.
  template <typename Test>
  double last_before_failing(double limit, const Test& passes) const {
    return passes(at(limit)) ? limit : narrowed(0, limit, passes);
  }

  // The same along the whole course, and much quicker if the answer is within a step of `guess`.
  template <typename Test>
  double last_before_failing_near(double guess, const Test& passes) const {
    const double good = std::max(guess - 1 / size(), 0.0);
    const double bad = guess + 1 / size();
    const bool bracketed = bad < 1 && !passes(at(bad)) && passes(at(good));
    return bracketed ? narrowed(good, bad, passes) : last_before_failing(1, passes);
  }

  // For a test that may fail here and there. Backs up from `limit` until it passes.
  template <typename Test>
  std::optional<double> last_passing(double limit, const Test& passes) const {
    if (passes(at(limit))) return limit;
    const int paces = static_cast<int>(size() * limit) / pace + 1;
    for (int back = paces - 1; back >= 0; --back) {
      if (passes(at(limit * back / paces))) return narrowed(limit * back / paces, limit * (back + 1) / paces, passes);
    }
    return std::nullopt;
  }

 private:
  static constexpr int pace = 25;

  Vec way() const { return vec(to_.at) - vec(from_.at); }
  // In steps that can be told apart: hundredths of an inch, and degrees.
  double size() const { return length(way()) + std::abs(turn_); }

  template <typename Test>
  double narrowed(double good, double bad, const Test& passes) const {
    for (const double fine = 0.5 / size(); bad - good > fine;) {
      const double middle = (good + bad) / 2;
      (passes(at(middle)) ? good : bad) = middle;
    }
    return good;
  }

  Pose from_;
  Pose to_;
  int turn_;
};

// The course of a move that does not end in a town: from where the piece stands once it has reformed, or from the
// middle of the town that it leaves. It turns first if it can, and otherwise as it goes.
Course course_of(const State& state, const Move& move);

// A move to the middle of a town as if it were open ground. Any other is given back as it is.
Move as_open_ground(const State& state, const Move& move);

}  // namespace leeward::battle
