// The quarters that some forces take between them, as a weight for none and for one. Independent forces multiply.
#pragma once

#include <algorithm>

namespace leeward::solver {

class Tally {
 public:
  // The upper bound gives France the game at this many quarters, if the rules ask for more.
  static constexpr int most_wanted = 2;

  // No quarter, with this weight.
  Tally() = default;
  explicit Tally(double weight) : none_(weight) {}

  // From the weight of falling short of each count, from 1 to `most`.
  template <typename ShortOf>
  static Tally from(int most, const ShortOf& short_of) {
    const double none = short_of(1);
    return {none, most > 1 ? short_of(2) - none : 0};
  }

  double short_of(int count) const { return count > 1 ? none_ + one_ : none_; }

  friend Tally operator+(Tally one, Tally other) { return {one.none_ + other.none_, one.one_ + other.one_}; }
  friend Tally operator*(Tally tally, double factor) { return {tally.none_ * factor, tally.one_ * factor}; }
  friend Tally operator*(Tally one, Tally other) {
    return {one.none_ * other.none_, one.none_ * other.one_ + one.one_ * other.none_};
  }

  // At least as good for France as either, whatever count it needs.
  friend Tally better_of(Tally one, Tally other) {
    return from(most_wanted, [&](int count) { return std::min(one.short_of(count), other.short_of(count)); });
  }

 private:
  Tally(double none, double one) : none_(none), one_(one) {}

  double none_ = 1;
  double one_ = 0;
};

}  // namespace leeward::solver
