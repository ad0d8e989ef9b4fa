// France's plan from turn to turn, with no British side: where each expedition aims, and when a force leaves the base.
// Forces on a mainland are left to themselves, and act before those on the base.
#pragma once

#include <optional>
#include <unordered_map>

#include "solver/base.hpp"

namespace leeward::solver {

struct Aim {
  geo::BeachId beach = 0;
  campaign::FrenchPortId port = 0;
  double failure = 1;
};

class Strategy {
 public:
  enum class Errand : std::uint8_t { Wait, SmallCraft, SeekShipping, Sail };

  struct Course {
    double failure = 1;  // Of the garrison and of every expedition still to be sent.
    // In planning, a bit for each absence in which the expedition aims at the base. Else the member who acts.
    std::uint8_t choice = 0;
    Errand errand = Errand::Wait;
  };
  struct Ruling {
    std::array<Course, 2> courses{};  // With no quarter of London held, and with one.

    const Course& course(bool helped) const { return courses[helped ? 1 : 0]; }
    Risk risk() const { return Risk::last(courses[0].failure, courses[1].failure); }
  };
  // What a course bids France do.
  struct Bidding {
    std::uint8_t choice = 0;
    Errand errand = Errand::Wait;
  };
  using Rulings = std::unordered_map<Garrison, Ruling, Garrison::Hash>;

  Strategy(const Scenario& scenario, const Prospects& prospects, const Shores& shores);
  Strategy(const Strategy&) = delete;
  Strategy& operator=(const Strategy&) = delete;
  ~Strategy() = default;

  // Proven floors for the whole game: with the base, and landing only on London's mainland.
  double floor() const;
  double direct_floor() const;

  const Teamwork& teamwork() const { return teamwork_; }
  const Base* base() const { return base_ ? &*base_ : nullptr; }
  bool belongs_to_base(const State& state, const Force& force) const;
  // For a force that belongs to the base.
  Garrison::Member member(const Force& force) const;
  Garrison garrison(const State& state) const;
  unsigned absent(const State& state) const;

  const Aim& direct(int turns_left, unsigned absent) const;
  const Aim& aim(const Garrison& garrison, unsigned absent, bool helped = false) const;
  // Null for a garrison that the plan never leads to.
  const Ruling* ruling(const Garrison& garrison) const;
  // For any garrison within the horizon, and quick for one that comes up again and again.
  std::optional<Bidding> bidding(const Garrison& garrison, bool helped) const;
  // For any garrison. What is not known already is worked out in `scratch`.
  Risk risk(const Garrison& garrison, Rulings& scratch) const;
  double failure(const Garrison& garrison, Rulings& scratch) const { return risk(garrison, scratch).failure(); }

 private:
  struct Direct {
    Aim aim;
    Risk risk{};
  };

  Direct best_direct(int turns_left, unsigned absent) const;
  Rulings fill_table();
  Ruling rule_on(const Garrison& garrison, Rulings& scratch) const;
  Risk reinforced(const Garrison& garrison, const Reinforcement& coming, Rulings& scratch) const;
  Ruling end_turn(const Garrison& garrison, Rulings& scratch) const;
  double worst_direct(int turns_left) const;
  bool may_be_absent(int turns_left, unsigned absent, unsigned surely) const;
  Ruling plan(const Garrison& garrison, Rulings& scratch) const;
  Ruling operate(const Garrison& garrison, Rulings& scratch) const;
  Garrison opening_garrison() const;

  const Scenario* scenario_;
  const Prospects* prospects_;
  Teamwork teamwork_;
  std::vector<std::array<Direct, absences>> direct_;  // By the stage of the prospects.
  std::optional<Base> base_;
  std::array<Aim, 2> base_aims_{};    // With its port in British hands, and in French.
  std::size_t largest_garrison_ = 0;  // No expedition is sent to join so many forces.
  Rulings rulings_;
  // Play meets few of the rulings, and these keep them close together in memory.
  std::array<campaign::Memo, 16> biddings_;
  campaign::Memo kinds_;
};

}  // namespace leeward::solver
