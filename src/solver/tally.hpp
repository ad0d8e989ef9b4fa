// The quarters that some forces take between them, as a weight for each count. Independent forces multiply.
#pragma once

#include <algorithm>
#include <array>

#include "campaign/map.hpp"

namespace leeward::solver {

class Tally {
 public:
  // No quarter, with this weight.
  Tally() : Tally(1) {}
  explicit Tally(double weight) { exactly_[0] = weight; }

  // From the weight of falling short of each count, from 1 to `most`.
  template <typename ShortOf>
  static Tally from(int most, const ShortOf& short_of) {
    Tally tally;
    tally.size_ = most;
    double fewer = 0;
    for (int count = 0; count < most; ++count) {
      const double weight = short_of(count + 1);
      tally.exactly_[count] = weight - fewer;
      fewer = weight;
    }
    return tally;
  }

  double short_of(int count) const {
    double weight = 0;
    for (int fewer = 0; fewer < std::min(count, size_); ++fewer) weight += exactly_[fewer];
    return weight;
  }

  friend Tally operator+(Tally one, const Tally& other) {
    one.size_ = std::max(one.size_, other.size_);
    for (int count = 0; count < other.size_; ++count) one.exactly_[count] += other.exactly_[count];
    return one;
  }

  friend Tally operator*(Tally tally, double factor) {
    for (int count = 0; count < tally.size_; ++count) tally.exactly_[count] *= factor;
    return tally;
  }

  // Counts that would win the game are dropped.
  friend Tally operator*(const Tally& one, const Tally& other) {
    Tally both(0);
    both.size_ = std::max(one.size_, other.size_);
    for (int first = 0; first < one.size_; ++first) {
      for (int second = 0; first + second < both.size_; ++second) {
        both.exactly_[first + second] += one.exactly_[first] * other.exactly_[second];
      }
    }
    return both;
  }

  // At least as good for France as either, whatever count it needs.
  friend Tally better_of(const Tally& one, const Tally& other) {
    return from(std::max(one.size_, other.size_),
                [&](int count) { return std::min(one.short_of(count), other.short_of(count)); });
  }

 private:
  std::array<double, campaign::most_quarters> exactly_{};
  int size_ = 1;
};

}  // namespace leeward::solver
