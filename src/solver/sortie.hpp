// A voyage from France or from the small islands, by who joins the islands' garrison and who reaches a mainland.
#pragma once

#include "solver/lodgings.hpp"
#include "solver/roster.hpp"

namespace leeward::solver {

class Sortie {
 public:
  // The forces that reach a mainland are given by slots, which each aim fills with lodgings.
  using Slots = FixedList<std::uint16_t, 3>;
  using Guests = FixedList<Islander, 2>;

  // One way to end. A third slot is the first two as one force, if that would be better.
  struct Ending {
    double chance = 0;
    Guests guests{};
    Slots slots{};
  };
  // All the endings that leave the same garrison.
  struct Branch {
    Guests guests{};
    bool lands = false;
    Tally weight{};
  };
  using Branches = std::vector<Branch>;

  Sortie(const std::vector<Ending>& endings, std::vector<std::vector<LodgingId>> aims);

  // Each branch is given its best aim. The weights are by lodging, for the first force ashore and for a second.
  Branches weigh(const std::vector<Tally>& first, const std::vector<Tally>& second) const;

 private:
  struct Term {
    std::size_t branch = 0;
    Slots slots{};
    double chance = 0;
  };

  Branches branches_;
  std::vector<Term> terms_;
  std::vector<std::vector<LodgingId>> aims_;
};

}  // namespace leeward::solver
