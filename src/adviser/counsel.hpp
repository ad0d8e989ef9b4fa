// The solved campaign, consulted on behalf of one seat.
#pragma once

#include <optional>
#include <vector>

#include "campaign/state.hpp"
#include "solver/solution.hpp"

namespace leeward::adviser {

// Chances closer than this are the same to a player, who sees tenths of a point.
inline constexpr double negligible = 0.0005;

struct Weighed {
  campaign::Step step;
  double chance = 0;
};

// From a plan until Britain has deployed.
bool plan_is_sealed(const campaign::State& state);

// It keeps only the seat's view, so no figure can depend on a secret. Every chance is that of `side`.
class Counsel {
 public:
  Counsel(solver::Solution solution, const campaign::State& state, Seat seat);

  const campaign::State& view() const { return view_; }
  // Whoever is to decide. Between decisions it is the seat's own side, or for an onlooker France.
  Side side() const { return side_; }

  // None while dice are rolled for a plan that the seat may not know.
  std::optional<double> chance() const;
  // The step must raise no objection.
  double chance_after(const campaign::Step& step) const;
  // By BeachId, for a Plan or a Sail, or solver::no_landing.
  std::vector<double> landing_chances(const campaign::Step& voyage) const;

  // What `best` might do here, the best first. There are several where it mixes its choices.
  std::vector<Weighed> own_choices() const;

 private:
  double chance_of(const campaign::State& state) const;

  solver::Solution solution_;
  campaign::State view_;
  Side side_;
  bool blind_;
};

}  // namespace leeward::adviser
