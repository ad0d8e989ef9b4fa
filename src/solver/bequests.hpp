// For a force that plays as a field tells it: the chance that it takes the first quarter this turn, and yet fails.
#pragma once

#include "solver/field.hpp"

namespace leeward::solver {

// With no British side. Like the field's own values these rise from nothing, and count the worst of many units.
class Bequests {
 public:
  Bequests(const Drill& drill, const Field& field, const Scale& scale);

  bool follows(const Field* field) const { return field == field_; }
  // The condition must hold no quarter.
  double of(ConditionId id, int band, Posture posture) const;

 private:
  struct Cell {
    float defend = 0;
    float manoeuvre = 0;
  };
  struct AtLondon {
    float attack = 0;
    float withdraw = 0;
  };

  std::size_t cell(ConditionId id, int band) const { return band * conditions_.size() + slots_[id]; }
  double following(const Sequel& sequel, ConditionId id, int band, bool must_leave) const;
  double roll(ConditionId id, int band, Deed deed, bool must_leave) const;
  float raise(ConditionId id, int band);
  void settle(int first_band, int last_band);

  const Drill* drill_;
  const Field* field_;
  Scale scale_;
  std::vector<ConditionId> conditions_;  // Those with no quarter, the highest first.
  std::vector<std::uint32_t> slots_;     // By condition: its place in `conditions_`.
  std::vector<Cell> cells_;
  std::vector<AtLondon> at_london_;
};

}  // namespace leeward::solver
