// For one turn, a floor under the weight of failure of any single force, however it is played. The weight is the
// chance that the force never takes the quarters it needs, times a fee for each help that it gives to later turns.
#pragma once

#include "solver/relaxation.hpp"

namespace leeward::solver {

// Each is a factor on the weight of failure, so the smaller, the kinder to France.
struct Fees {
  double guard = 1;   // For waiting on London's mainland, which may keep a port there French.
  double haven = 1;   // For sailing from there to land where a port can be kept for good.
  double strike = 1;  // For each dockyard.
  double birth = 1;   // For each new force, against the day that it merges.
};

class Hope {
 public:
  // `next_turn` is null on the last turn, and `after_strike` once there is no dockyard left to strike.
  Hope(const Relaxation& rules, const Fees& fees, bool blockade_may_lift, const Hope* next_turn,
       const Hope* after_strike);

  double active(ConditionId id, int ground, bool ships, Posture posture) const;
  double waiting(ConditionId id, int ground) const { return waiting_[index(id, ground)]; }
  // With its foothold still to choose. A force that lands on a small island takes its port, and may find ships there.
  double inland(ConditionId id, const Spot& spot, bool takes_island) const;
  double on_beach(ConditionId id, const Spot& spot) const;

 private:
  struct Cell {
    double defend = 0;
    double manoeuvre = 0;
    double withdraw = 0;
    double attack = 0;  // Or, on a small island, a try for small craft.
  };
  enum Origin : std::uint8_t { Home, Abroad, Island, Origins };

  std::size_t index(ConditionId id, int ground) const {
    return static_cast<std::size_t>(ground) * rules_->drill.size() + id;
  }
  Origin origin_of(int ground) const;
  double seeking(ConditionId id, int ground, Posture posture) const;
  double following(const Sequel& sequel, ConditionId id, int ground, bool ships, bool withdrawing) const;
  double roll(ConditionId id, int ground, bool ships, Deed deed, bool withdrawing = false) const;
  Cell reckon(ConditionId id, int ground, bool ships) const;
  double raise(ConditionId id, int ground);
  void raise_voyages();
  void raise_berths(ConditionId id);
  Tally voyage_from(Origin origin, const Condition& condition) const;
  void raise_sailing(ConditionId id);

  const Relaxation* rules_;
  Fees fees_;
  bool blockade_may_lift_;
  const Hope* after_strike_;                // Used only while this is being worked out.
  std::array<std::vector<Cell>, 2> cells_;  // Without ships and with.
  std::vector<double> waiting_;
  // By origin and condition: the best place of each kind for a force that sails, and the voyage itself.
  std::array<std::vector<std::array<double, 4>>, Origins> berths_;
  std::array<std::vector<double>, Origins> sailing_;
};

// The largest birth fee at which no merged force does better than its parts would have done apart.
double fee_for_merging(const Relaxation& rules, const Hope& hope);

}  // namespace leeward::solver
