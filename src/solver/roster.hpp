// Every garrison of the small islands that the upper bound follows exactly, each with a number.
#pragma once

#include "solver/relaxation.hpp"

namespace leeward::solver {

enum class Duty : std::uint8_t { Waiting, Active, WithShips };

// A force on a small island.
struct Islander {
  static constexpr int no_kind = -1;

  ConditionId condition = 0;
  int kind = no_kind;
  Duty duty = Duty::Waiting;

  Islander on(Duty other) const { return {condition, kind, other}; }
  friend auto operator<=>(const Islander&, const Islander&) = default;
};

using RosterId = std::uint32_t;

class Roster {
 public:
  static constexpr int most_members = 6;
  // Stands for any garrison that is too large or strange to follow. It has no members, and takes none.
  static constexpr RosterId haven = 0;
  static constexpr RosterId empty = 1;

  using Members = FixedList<Islander, most_members>;

  // A lone unit is known by its general's ratings, and a larger force by his tactics.
  struct Kind {
    ConditionId condition = 0;
    std::vector<Force> examples{};
    std::vector<Force> in_halves{};
  };

  // A garrison is followed if it fits in so many places, the most that give no more than `most_garrisons`.
  Roster(const Relaxation& rules, bool ships, std::size_t most_garrisons);

  // An order leads to a garrison with a lower number, unless it wins new shipping.
  RosterId size() const { return static_cast<RosterId>(members_.size()); }
  // The garrisons in which every force waits come first, and there are this many.
  RosterId at_rest() const { return at_rest_; }
  const std::vector<Kind>& kinds() const { return kinds_; }
  const Members& members(RosterId garrison) const { return members_[garrison]; }

  Islander islander(const Force& force, Duty duty) const;
  // Under the first one's general.
  Islander merger(const Islander& senior, const Islander& junior) const {
    return mergers_[senior.kind * kinds_.size() + junior.kind];
  }
  // `haven` if there is no room.
  RosterId with(RosterId garrison, const Islander& joining) const {
    return joining.kind == Islander::no_kind ? haven : joined_[garrison * codes() + code_of(joining)];
  }
  RosterId without(RosterId garrison, std::size_t member) const { return left_[garrison][member]; }

 private:
  std::size_t codes() const { return kinds_.size() * duties_; }
  std::size_t code_of(const Islander& islander) const {
    return islander.kind * duties_ + static_cast<std::size_t>(islander.duty);
  }
  int places_of(ConditionId condition) const;
  void learn_kinds();
  std::vector<Members> garrisons_within(std::size_t most_garrisons) const;
  void list_garrisons(std::size_t most_garrisons);
  void link_garrisons();

  const Relaxation* rules_;
  std::size_t duties_;
  std::vector<Kind> kinds_;
  std::vector<Islander> mergers_;
  std::vector<Members> members_;
  RosterId at_rest_ = 0;
  int places_ = 0;
  std::vector<RosterId> joined_;
  std::vector<std::array<RosterId, most_members>> left_;
};

}  // namespace leeward::solver
