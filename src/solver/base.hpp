// A small island as a base. While a force sits on it, safely, later expeditions sail straight into its port, and then
// cross to the mainland in small craft. This is what each part of that gives, for the strategy to weigh.
#pragma once

#include "solver/garrison.hpp"
#include "solver/prospects.hpp"
#include "solver/shores.hpp"

namespace leeward::solver {

// Which of the scenario's commander and second are away: the bits of Prospects::generals_missed.
inline constexpr unsigned absences = 4;

// The start of a turn with no force ashore, and the plan that it would make.
State turn_with(const Scenario& scenario, int turns_left);
campaign::Plan plan_without(const Scenario& scenario, unsigned absent, geo::BeachId landing);

// Each figure is the chance of an outcome, times the chance that any force which strayed to the mainland then fails.
struct Reinforcement {
  double nobody = 0;
  std::vector<std::pair<std::size_t, double>> kinds{};
};

class Base {
 public:
  // The island that promises most, if any has a port and small craft that reach London's mainland.
  static std::optional<Base> find(const Scenario& scenario, const Prospects& prospects, const Shores& shores);

  geo::LandmassId island() const { return island_; }
  campaign::SiteId port() const { return port_; }
  geo::BeachId landing(bool port_held) const { return port_held ? harbour_ : beach_; }
  geo::BeachId far_shore() const { return far_shore_; }

  // The kind of force that is most like this one.
  std::size_t kind_of(const Force& force) const;
  unsigned generals_missed(std::size_t kind) const { return prospects_->generals_missed(kinds_[kind]); }

  const Reinforcement& expedition(int turns_left, unsigned absent, bool port_held) const {
    return expeditions_[(turns_left * absences + absent) * 2 + (port_held ? 1 : 0)];
  }
  double small_craft() const { return small_craft_; }
  // Of a force that has found small craft.
  double failure_after_crossing(int turns_left, std::size_t kind) const { return crossings_[turns_left][kind]; }

 private:
  Base(const Scenario& scenario, const Prospects& prospects, campaign::SiteId port);
  void learn(const Shores& shores);
  State holding_port(int turns_left) const;
  int unlikeness(const Force& one, const Force& other) const;
  std::size_t admit(const Force& force);
  Reinforcement reinforce(const State& state, const Crossing& crossing, std::span<const Landfall> landfalls);

  const Scenario* scenario_;
  const Prospects* prospects_;
  campaign::SiteId port_;
  geo::LandmassId island_;
  geo::BeachId harbour_;
  geo::BeachId beach_ = 0;
  geo::BeachId far_shore_ = 0;
  double small_craft_;
  std::vector<Force> kinds_;
  std::vector<Reinforcement> expeditions_;
  std::vector<std::vector<double>> crossings_;
};

}  // namespace leeward::solver
