// The campaign, solved once and then consulted: the chance of any position, and the `best` player of either side.
#pragma once

#include <memory>
#include <string_view>
#include <vector>

#include "campaign/state.hpp"
#include "core/generator.hpp"

namespace leeward::solver {

inline constexpr std::string_view best_name = "best";
inline constexpr std::string_view best_summary = "Plays the solved game, and mixes its choices against a hidden plan.";

inline constexpr double no_landing = -1;

struct Tables;

// Immutable, cheap to copy, and safe to share between threads. Every chance is that of French victory when `best`
// plays on for both sides. docs/solver.md says where it is a proven floor and where an estimate.
class Solution {
 public:
  // Keeps its own copy of the scenario, and serves the states of any equal one. Throws BadInput if the rules give too
  // many positions to solve.
  explicit Solution(const campaign::Scenario& scenario);

  // For a true state or the French view of one, at a decision, a roll or the end.
  double chance(const campaign::State& state) const;
  // The step must raise no objection.
  double chance_after(const campaign::State& state, const campaign::Step& step) const;
  // For Britain's view while the plan is secret: against the mix of French landings, with any units still to be
  // placed going where `best` would put them.
  double chance_unseen(const campaign::State& view) const;

  // By BeachId, for a state at its plan: the chance after choosing that beach, or no_landing in an enemy port.
  std::vector<double> landing_chances(const campaign::State& state) const;
  // The same for a Plan with other generals, or for a Sail. Its own landing is ignored.
  std::vector<double> landing_chances(const campaign::State& state, const campaign::Step& voyage) const;

  // The step of whichever side is to act, from that side's view. It allocates only for a garrison of the base that
  // its own play never leads to.
  campaign::Step choose(const campaign::State& view, Generator& generator) const;

  const Tables& tables() const { return *tables_; }

 private:
  std::shared_ptr<const Tables> tables_;
};

}  // namespace leeward::solver
