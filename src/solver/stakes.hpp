// The payoffs of the landing game.
#pragma once

#include "solver/prospects.hpp"
#include "solver/shores.hpp"

namespace leeward::solver {

class Stakes {
 public:
  // The chance that aiming at some target puts these troops on this beach.
  struct Share {
    geo::BeachId beach = 0;
    std::uint16_t troops = 0;
    float chance = 0;
  };

  // `turn` is at its plan, with no force ashore.
  Stakes(const State& turn, const Prospects& prospects, const Shores& shores);

  std::size_t troop_count() const { return troops_.size(); }
  // More British units than this in one area make no further difference.
  int most_british() const { return most_british_; }

  bool open(geo::BeachId target) const { return shores_->open(target); }
  std::span<const Share> shares(geo::BeachId target) const {
    return {shares_.data() + starts_[target], shares_.data() + starts_[target + 1]};
  }
  double worth(std::size_t troops, geo::BeachId beach, int on_london, int on_beach) const {
    const std::size_t row =
        (shores_->kind(beach) * troops_.size() + troops) * levels() + std::min(on_london, most_british_);
    return worth_[row * levels() + std::min(on_beach, most_british_)];
  }

 private:
  std::size_t levels() const { return static_cast<std::size_t>(most_british_) + 1; }
  void add_shares(geo::BeachId target, const Crossing& crossing);
  void weigh(const State& turn, const Prospects& prospects, const Force& force);

  const Shores* shores_;
  int most_british_;
  std::vector<Force> troops_;
  std::vector<Share> shares_;
  std::vector<std::size_t> starts_;
  std::vector<float> worth_;
};

}  // namespace leeward::solver
