// The upper bound's view of the expeditions that are still to be sent.
#pragma once

#include "solver/hope.hpp"

namespace leeward::solver {

struct Outlook {
  Tally plain;
  Tally with_haven;  // France may hold a port off London's mainland.
};

struct Outlooks {
  Outlook usual;
  Outlook guarded;  // On the first of these turns France may hold a port on London's mainland.
};

// One turn's expedition under one pair of generals, against every target.
class Sortie {
 public:
  Sortie(const Relaxation& rules, const Shores& shores, const State& start, unsigned absent);

  Outlooks before(const Outlook& later, const Hope& hope, const Fees& fees) const;

 private:
  struct Route {
    Crossing crossing;
    std::vector<std::array<Relaxation::Reception, 2>> receptions{};  // By troops, far from London and near.
  };

  Outlook by_beach(const Outlook& later, const Hope& hope, double birth) const;
  Tally by_port(const Gamble& gamble, const Hope& hope, const Fees& fees, int least_ground, int most_ground) const;

  const Relaxation* rules_;
  const Shores* shores_;
  Relaxation::Parts parts_;
  std::array<std::optional<Route>, campaign::roll_count> routes_{};
  std::vector<Gamble> gambles_;
  std::vector<Gamble> to_havens_;
};

}  // namespace leeward::solver
