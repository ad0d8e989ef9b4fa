// The chance that one force takes London with no help, from wherever it stands, and how it should go about it.
#pragma once

#include <optional>

#include "solver/field.hpp"
#include "solver/sea_road.hpp"

namespace leeward::solver {

// No plan looks further ahead than this many turns after the present one.
inline constexpr int horizon = 7;

// How many turns at the end of the game are planned one by one.
inline int planned_turns(const campaign::Rules& rules) {
  return rules.turns == 0 ? horizon + 1 : std::min(rules.turns, horizon + 1);
}

struct Foothold {
  campaign::SiteId town = campaign::no_site;
  double chance = 0;
};

// A force's place in a field.
struct Bearing {
  const Field* field = nullptr;
  ConditionId condition = 0;
  int band = 0;
};

class Prospects {
 public:
  // Allows for up to `british` units in one area. Throws BadInput if there are too many positions.
  Prospects(const Scenario& scenario, int british);
  Prospects(const Prospects&) = delete;
  Prospects& operator=(const Prospects&) = delete;
  ~Prospects() = default;

  double of(const State& state, const Force& force) const;
  Foothold foothold(const State& state, const Force& force) const;
  // For a force that has captured shipping: where it would sail, and its chance then.
  geo::BeachId sailing_target() const { return sea_road_.target(); }
  double sailing(const State& state, const Force& force) const;
  // Its chance if it lets any shipping go.
  double by_land(const State& state, const Force& force) const;

  // London, or on another mainland the nearest enemy port. There may be none.
  campaign::SiteId goal_of(const State& state, const Place& place) const;
  // For a force on a mainland that has a goal.
  Bearing bearing(const State& state, const Force& force) const;

  // Turns with the same number share one set of values.
  int stage_for(int turns_left) const;
  int stages() const { return static_cast<int>(turns_.size()); }
  // Whether a force under a named general may still be on a mainland when the turn ends.
  bool forces_linger() const { return forces_linger_; }
  bool some_force_is_hopeless() const { return hopeless_; }
  // Bit 0 for the scenario's commander and bit 1 for its second, unless a stand-in would do just as well.
  unsigned generals_missed(const Force& force) const;
  unsigned generals_missed() const { return generals_missed({.generals = ~0U}); }

  const Drill& drill() const { return drill_; }
  const Roads& roads() const { return roads_; }
  Roads& roads() { return roads_; }

 private:
  struct Turn {
    std::vector<Field> london;  // By the number of British units on it.
    std::shared_ptr<const Field> port{};
    std::vector<float> sailing{};
    // Before Britain deploys.
    std::shared_ptr<const Chances> london_opening{};
    std::shared_ptr<const Chances> port_opening{};
  };

  Turn plan_turn(const Turn* next) const;
  std::shared_ptr<const Chances> opening(std::span<const Field> fields, int bands) const;
  const Turn& turn_for(const State& state, const Force& force) const;
  double on_mainland(const State& state, const Force& force) const;
  double on_island(const State& state, const Force& force) const;

  const Scenario* scenario_;
  Roads roads_;
  Drill drill_;
  SeaRoad sea_road_;
  std::array<std::uint32_t, 2> general_bits_{};
  std::vector<Turn> turns_;  // By the turns left after it.
  bool hopeless_ = false;
  bool forces_linger_ = false;
};

// Throws BadInput unless a field for these leaders, this many times over, fits in memory.
void refuse_if_unsolvable(const Scenario& scenario, const std::vector<campaign::Leader>& leaders, int fields);

}  // namespace leeward::solver
