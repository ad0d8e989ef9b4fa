// The payoffs of the landing game.
#pragma once

#include "solver/prospects.hpp"
#include "solver/shores.hpp"
#include "solver/watch.hpp"

namespace leeward::solver {

using Payoffs = std::vector<double>;  // By beach and then troops.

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

  // Another turn has the same voyages, but they are worth more or less.
  void weigh_for(const State& turn, const Prospects& prospects);

  std::size_t beach_count() const { return shores_->size(); }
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

  // What troops on each beach are worth with no unit on the coast, and against a mix of deployments of so many units.
  Payoffs unguarded(int on_london) const;
  Payoffs against(const Watch& watch, const std::vector<Deployment>& deployments, int units) const;
  // What it is then worth to aim at each beach. Negative where France may not.
  std::vector<double> by_target(const Payoffs& payoffs) const;
  // By beach: the share of the second payoffs that the first leave.
  std::vector<float> spared(const Payoffs& guarded, const Payoffs& open) const;

  // The beaches that these targets can lead to, in order.
  std::vector<geo::BeachId> landfalls(const std::vector<geo::BeachId>& targets) const;
  // The chance of each landing under a mix of these targets.
  void spread(const std::vector<geo::BeachId>& targets, const std::vector<double>& mix, Payoffs& landings) const;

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
