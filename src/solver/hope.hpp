// For one turn and one role, a floor under the weight of failure of any single force, however it is played. The weight
// is the chance that the force never takes the quarters it needs, times a fee for each help that it gives to others.
#pragma once

#include "solver/relaxation.hpp"

namespace leeward::solver {

class Hope;

// A force's weight is multiplied by the fee, and is then read from another table. With none, it stays in its own.
struct Transfer {
  const Hope* to = nullptr;
  double fee = 1;
};

// The same for a force that waits, whose fee counts the quarters that newcomers may add to its own.
struct Rest {
  const Hope* to = nullptr;
  Tally fee{};
};

// The tables that these point to are used only while the new one is being worked out.
struct Terms {
  double shipping = 0;  // The chance of finding it.
  bool blockade_may_lift = false;
  double haven = 1;      // The fee for sailing from a mainland to a small island.
  double best_port = 1;  // The further fee for taking one of the ports that are nearest to London.

  bool on_islands = true;     // Whether a force in this role can be on one.
  bool ships_ashore = false;  // Whether it can have shipping on a mainland.
  Transfer capture{};         // Of a port.
  Transfer burn_dockyard{};
  Transfer capture_dockyard{};
  // Another force may pay one of these fees at any time, and so move this one to that table.
  std::vector<Transfer> upsets{};

  bool merging = false;
  std::vector<const Hope*> partners{};  // A force that merges with this one weighs no more than in these, or here.

  // What may follow a wait, if there is a next turn.
  std::vector<Rest> rests_ashore{};
  const Hope* rest_on_island = nullptr;
};

class Hope {
 public:
  Hope(const Relaxation& rules, Terms terms);

  double active(ConditionId id, int ground, bool ships, Posture posture) const;
  double waiting(ConditionId id, int ground) const { return waiting_[index(id, ground)]; }
  // With its foothold still to choose. A force that takes a small island may find ships there.
  double inland(ConditionId id, const Spot& spot, bool takes_island = true) const;
  double on_beach(ConditionId id, const Spot& spot) const;

 private:
  // On a small island, to attack is to try for small craft.
  enum Order : std::uint8_t { Defend, Manoeuvre, Withdraw, Attack, Wait, Sail, Orders };
  using Cell = std::array<double, Orders>;
  using Cells = std::array<std::vector<Cell>, 2>;  // Without ships and with.
  static constexpr Cell unlimited{1, 1, 1, 1, 1, 1};
  enum Origin : std::uint8_t { Home, Abroad, Island, Origins };

  std::size_t index(ConditionId id, int ground) const {
    return static_cast<std::size_t>(id) * rules_->terrain.grounds() + ground;
  }
  Origin origin_of(int ground) const;
  bool covers(int ground) const { return terms_.on_islands || ground != rules_->terrain.island(); }
  bool may_have_ships(int ground) const;

  void learn_waiting();
  double seeking(ConditionId id, int ground, Posture posture) const;
  double after_march(const Sequel& sequel, ConditionId id, int ground, bool ships, bool withdrawing) const;
  double following(const Sequel& sequel, ConditionId id, int ground, bool ships, bool withdrawing) const;
  double least_after(const Sequel& sequel, int ground, bool ships, bool withdrawing) const;
  double after_attack(const Sequel& sequel, int ground, bool ships) const;
  double roll(ConditionId id, int ground, bool ships, Deed deed, bool withdrawing = false) const;
  Cell reckon(ConditionId id, int ground, bool ships) const;
  double revise(ConditionId id, int ground);
  double revise_all();

  // In hope_at_sea.cpp.
  void revise_voyages();
  void revise_berths(ConditionId id);
  Tally voyage_from(Origin origin, const Condition& condition) const;

  // In merging.cpp.
  void allow_for_merging();
  Cell as_partner(ConditionId id, int ground) const;
  std::vector<Cell> heaviest_partners() const;
  bool limit_waiting(const std::vector<Cell>& partners);
  void limit_by(ConditionId id, ConditionId partner, ConditionId whole, const std::vector<Cell>& partners);
  double limit_orders(const std::vector<Cell>& partners);

  const Relaxation* rules_;
  Terms terms_;
  Cells cells_;
  Cells limits_;
  std::vector<double> waiting_;
  // By origin and condition: the best place of each kind for a force that sails, and the voyage itself.
  std::array<std::vector<std::array<double, 4>>, Origins> berths_;
  std::array<std::vector<double>, Origins> sailing_;
};

}  // namespace leeward::solver
