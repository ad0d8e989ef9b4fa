// A small island as a base. While a force sits on it, safely, later expeditions sail straight into its port, and then
// cross to the mainland in small craft or captured shipping. This is what each part of that gives, for the strategy to
// weigh.
#pragma once

#include "solver/garrison.hpp"
#include "solver/teamwork.hpp"

namespace leeward::solver {

// Which of the scenario's commander and second are away: the bits of Prospects::generals_missed.
inline constexpr unsigned absences = 4;

campaign::Plan plan_without(const Scenario& scenario, unsigned absent, geo::BeachId landing);

// Who is on the base after a voyage. Each figure is the chance of that outcome, times the risk of any forces that
// landed on the mainland.
struct Reinforcement {
  Risk nobody;
  std::vector<std::pair<Garrison::Member, Risk>> members{};
};

class Base {
 public:
  // The island that promises most, if any has a port and small craft that reach London's mainland. `targets` are the
  // beaches there that captured shipping makes for, by the turns left.
  static std::optional<Base> find(const Scenario& scenario, const Teamwork& teamwork,
                                  const std::vector<geo::BeachId>& targets);

  geo::LandmassId island() const { return island_; }
  campaign::SiteId port() const { return port_; }
  geo::BeachId landing(bool port_held) const { return port_held ? harbour_ : beach_; }
  geo::BeachId far_shore() const { return far_shore_; }

  // The kind of force that is most like this one.
  std::size_t kind_of(const Force& force) const;
  Garrison::Member member(const Force& force) const {
    return Garrison::Member::of(kind_of(force), Garrison::readiness_of(force));
  }
  unsigned generals_missed(std::size_t kind) const { return teamwork_->prospects().generals_missed(kinds_[kind]); }
  // Of every force as a turn begins.
  Garrison::Readiness rested() const { return rested_; }

  const Reinforcement& expedition(int turns_left, unsigned absent, bool port_held) const {
    return expeditions_[(turns_left * absences + absent) * 2 + (port_held ? 1 : 0)];
  }
  double small_craft() const { return small_craft_; }
  double shipping() const { return shipping_; }
  // Of a force that has found small craft, and of one that sails.
  const Risk& crossing(int turns_left, std::size_t kind) const { return departures_[kind][turns_left].crossing; }
  const Reinforcement& sailing(int turns_left, std::size_t kind) const { return departures_[kind][turns_left].sailing; }

 private:
  struct Departure {
    Risk crossing;
    Reinforcement sailing;
  };

  Base(const Scenario& scenario, const Teamwork& teamwork, campaign::SiteId port);
  void choose_beach();
  void learn_expeditions();
  void learn_departures(const std::vector<geo::BeachId>& targets);
  State holding_port(int turns_left) const;
  int unlikeness(const Force& one, const Force& other) const;
  Garrison::Member admit(const Force& force);
  Reinforcement reinforce(const State& state, const Crossing& crossing, std::span<const Landfall> landfalls);

  const Scenario* scenario_;
  const Teamwork* teamwork_;
  campaign::SiteId port_;
  geo::LandmassId island_;
  geo::BeachId harbour_;
  geo::BeachId beach_ = 0;
  geo::BeachId far_shore_ = 0;
  double small_craft_;
  double shipping_;
  Garrison::Readiness rested_ = Garrison::Readiness::NoShipping;
  std::vector<Force> kinds_;
  std::vector<Reinforcement> expeditions_;
  std::vector<std::vector<Departure>> departures_;  // By kind, and then by the turns left.
};

}  // namespace leeward::solver
