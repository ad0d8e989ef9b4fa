// The chance of victory from any position: the product of what each force, and the turns to come, may fail to do.
#pragma once

#include "solver/tables.hpp"

namespace leeward::solver {

// It remembers what it works out, so one serves one question on one thread.
class Appraisal {
 public:
  explicit Appraisal(const Tables& tables) : tables_(&tables) {}

  double chance(const State& state);

  // For a voyage that is launched from `state`, or under way in it and yet to arrive: the chance with each target.
  // `launch` gives the voyage as it would stand with that target.
  std::vector<double> chances_by_target(const State& state, const Venture::Launch& launch,
                                        const std::vector<geo::BeachId>& targets);

 private:
  std::vector<double> chances_against_britain(const State& state, const Venture::Launch& launch,
                                              const std::vector<geo::BeachId>& targets);
  Risk risk_of_all(const State& state);
  Risk risk_to_come(const State& state, const Force* newcomer = nullptr);
  Risk risk_of(const State& state, const Force& force);
  Risk risk_on_beach(const State& state, const Force& force);
  bool joins_base(const State& state, Force force) const;

  const Tables* tables_;
  Strategy::Rulings scratch_;
  std::vector<std::pair<Force, Risk>> on_beaches_;
};

}  // namespace leeward::solver
