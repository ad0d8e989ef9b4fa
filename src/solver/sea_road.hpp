// The way to London from another mainland: take a port, find shipping, and sail. These values are estimates.
#pragma once

#include "solver/crossing.hpp"
#include "solver/field.hpp"

namespace leeward::solver {

class SeaRoad {
 public:
  static constexpr int bands = 12;

  SeaRoad(const Scenario& scenario, const Drill& drill, const Roads& roads);

  geo::BeachId target() const { return target_; }
  const Scale& scale() const { return scale_; }

  // The field whose goal is an enemy port. `sailing` is given the chance, by condition, of a force that embarks.
  std::shared_ptr<const Field> plan(const Field& london, const std::shared_ptr<const Chances>& after_waiting,
                                    std::vector<float>& sailing) const;

 private:
  struct Inland {
    Condition condition;  // Its momentum is what the reception added.
    double chance = 0;
  };
  struct Passage {
    Crossing crossing;
    std::vector<std::vector<Inland>> receptions{};  // By troops.
    std::vector<Condition> returns{};
  };

  Passage learn_passage(const State& blank, const Condition& condition) const;
  double sail(ConditionId id, const Field& london, const Field* port) const;

  const Drill* drill_;
  Scale scale_;
  double shipping_ = 0;
  geo::BeachId target_ = 0;
  std::vector<Landfall> landfalls_;
  int landing_band_ = 1;
  int next_port_band_ = 1;
  std::vector<Passage> passages_;  // By leader and units.
};

}  // namespace leeward::solver
