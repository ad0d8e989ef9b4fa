// For one turn, the upper bound's weight for the garrison of the small islands and the expeditions still to be sent.
#pragma once

#include "solver/sorties.hpp"

namespace leeward::solver {

using Tallies = std::vector<Tally>;

// One role's table, as it weighs a force that comes to a mainland, or a garrison that is no longer followed as a whole.
class Newcomers {
 public:
  Newcomers(const Relaxation& rules, const Roster& roster, const Lodgings& lodgings, const Hope& hope);

  const Tallies& by_lodging() const { return by_lodging_; }
  Tally islander(const Islander& islander) const;
  Tally members(RosterId garrison) const { return by_garrison_[garrison]; }

 private:
  const Relaxation* rules_;
  const Hope* hope_;
  Tallies by_lodging_;
  Tallies by_garrison_;
};

class Outlook {
 public:
  // The weights are kept low enough that another force can pay this fee at any time, and move the game there.
  struct Upset {
    const Outlook* to = nullptr;
    double fee = 1;
  };
  // What is pointed to must outlive the outlook.
  struct Setting {
    Seas seas{};
    double shipping = 0;
    bool merging = false;
    const Newcomers* first = nullptr;        // For the next force to reach a mainland.
    const Newcomers* others = nullptr;       // For any after it, and for the garrison if it overflows.
    const Outlook* after_landing = nullptr;  // Null if a landing changes nothing.
    std::vector<Upset> upsets{};
    double haven_fee = 0;  // What another force pays to break up the garrison, or 0 if none can.
  };

  // `at_dusk` is for the garrisons in which every force waits.
  Outlook(const Roster& roster, const Sorties& sorties, Setting setting, const Tallies& at_dusk);

  // Before the plan is made, for each garrison in which every force waited.
  Tallies at_dawn(bool first_turn) const;

 private:
  struct Sequel {
    Sortie::Guests guests;
    const Outlook* outlook = nullptr;
    Tally apart;  // The guests, if there is no room for them.
  };
  // Some sorties, with each garrison that they can lead to listed once.
  struct Menu {
    std::vector<Sequel> sequels;
    std::vector<std::vector<std::pair<std::size_t, Tally>>> choices;
  };

  void offer(const Sortie::Branches& branches, Menu& menu) const;
  void offer(const std::vector<Sortie>& sorties, Menu& menu) const;
  Tally broken_up(RosterId garrison) const { return weights_[Roster::haven] * setting_.others->members(garrison); }
  Tally after(RosterId garrison, const Sequel& sequel) const;
  static Tally best_on(const Menu& menu, const Tallies& sequels, std::size_t choices);
  Tally best_choice(RosterId garrison, const Menu& menu);
  Tally best_merger(RosterId rest, const Islander& member) const;
  Tally best_order(RosterId garrison);
  void settle(RosterId garrison, Tally weight);
  std::vector<std::pair<RosterId, double>> after_seeking(RosterId garrison) const;

  const Roster* roster_;
  const Sorties* sorties_;
  Setting setting_;
  std::vector<Menu> small_craft_;  // By kind.
  std::vector<Menu> sailings_;
  Tallies sequels_;
  Tallies weights_;  // Once the turn's expedition has ended, and the garrison has rolled for shipping.
};

}  // namespace leeward::solver
