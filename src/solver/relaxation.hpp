// The rules as the upper bound plays them: learned from the engine, under generals with the best command to be had.
#pragma once

#include "solver/drill.hpp"
#include "solver/terrain.hpp"

namespace leeward::solver {

// Merging and then sailing in halves can copy one force's momentum without limit. So a bound on all play stops short of
// that, and gives France the game at its first momentum, or its first conquest on London's mainland. A far closer
// bound covers play that neither merges nor sails.
enum class Scope : std::uint8_t { AllPlay, NoMergingOrShipping };

class Relaxation {
 public:
  // The conditions in which a force gets inland, each with its chance.
  using Reception = std::vector<std::pair<ConditionId, double>>;
  // The condition of each Part, but for what the whole force hands on: rolls, quarters and momentum.
  using Parts = std::array<Condition, 3>;

  Relaxation(const Scenario& solved, const Shores& shores, Scope plays);
  Relaxation(const Relaxation&) = delete;
  Relaxation& operator=(const Relaxation&) = delete;
  ~Relaxation() = default;

  bool counts_as_victory(ConditionId id) const { return victories_[id] != 0; }

  // A force of many units has one for each size that makes a difference.
  const std::vector<Reception>& receptions(ConditionId id, bool near_london) const {
    return receptions_[id * 2 + (near_london ? 1 : 0)];
  }
  const std::vector<Parts>& splits(const Condition& condition) const {
    return splits_[condition.leader * Drill::many_units + condition.units - 1];
  }
  // Every way to sail, with or without a blockade.
  const std::vector<Gamble>& voyages(bool in_halves, bool blockade) const {
    return voyages_[in_halves ? 1 : 0][blockade ? 1 : 0];
  }

  Reception reception_of(const Force& troops, bool near_london) const;
  Parts parts_of(const State& launched) const;
  // Each approach, and then a held port by each crossing.
  std::vector<Gamble> gambles(const Venture::Launch& launch) const;
  State without_blockade(State state) const;

  // `worth(id)` is the weight of failure for a force in that condition. Only its quarters are varied.
  template <typename Worth>
  Tally tally(Condition condition, const Worth& worth) const {
    const int wanted = scenario.rules.quarters_to_win;
    return Tally::from(wanted, [&](int count) {
      condition.quarters = wanted - count;
      return worth(drill.id(condition));
    });
  }

  Scope scope;
  Scenario scenario;
  Drill drill;
  Terrain terrain;
  double shipping;
  double small_craft;

 private:
  void learn_receptions();
  void learn_sailing();

  std::array<Place, 2> beaches_;  // Far from London and near it, where there are such.
  std::vector<std::vector<Reception>> receptions_;
  std::vector<std::uint8_t> victories_;
  std::vector<std::vector<Parts>> splits_;
  std::array<std::array<std::vector<Gamble>, 2>, 2> voyages_;
};

}  // namespace leeward::solver
