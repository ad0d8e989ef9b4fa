// The rules as the upper bound plays them, learned from the engine.
#pragma once

#include "solver/drill.hpp"
#include "solver/terrain.hpp"

namespace leeward::solver {

// France may be given the game early, at its first quarter or its first momentum. Then merging can copy nothing.
enum class Finish : std::uint8_t { PlayedOut, Early };
enum class Scope : std::uint8_t { AllPlay, NoMergingOrShipping };

class Relaxation {
 public:
  // The conditions in which a force gets inland, each with its chance.
  using Reception = std::vector<std::pair<ConditionId, double>>;
  // The condition of each Part, but for what the whole force hands on: rolls, quarters and momentum.
  using Parts = std::array<Condition, 3>;

  // The scenario has no British side. `missed` has a bit for each post in which a stand-in differs.
  Relaxation(const Scenario& solved, const Shores& shores, unsigned missed, Finish finish);
  // For generals whom stand-ins match, with the finish that suits this scope under any rules.
  Relaxation(const Scenario& solved, const Shores& shores, Scope plays)
      : Relaxation(solved, shores, 0, plays == Scope::AllPlay ? Finish::Early : Finish::PlayedOut) {}
  Relaxation(const Relaxation&) = delete;
  Relaxation& operator=(const Relaxation&) = delete;
  ~Relaxation() = default;

  // Whether some momentum is enough, so that distance hardly matters.
  bool momentum_wins() const { return counts_as_victory(drill.size() - 1); }
  int wanted() const { return scenario.rules.quarters_to_win; }
  // From some momentum on, the game is given to France.
  bool counts_as_victory(ConditionId id) const { return victories_[id] != 0; }

  // The forces that a condition stands for: one for each command rating, and each size that makes a difference to a
  // reception, or to the receptions of its halves.
  std::vector<Force> examples(const Condition& condition, bool in_halves) const;
  // One for each example.
  const std::vector<Reception>& receptions(ConditionId id, bool near_london) const {
    return receptions_[id * 2 + (near_london ? 1 : 0)];
  }
  const std::vector<Parts>& splits(const Condition& condition) const {
    return splits_[condition.leader * Drill::many_units + condition.units - 1];
  }
  // Every way to sail, with or without a blockade.
  const std::vector<Gamble>& voyages(const Condition& condition, bool blockade) const {
    return voyages_[(condition.leader * 2 + (condition.units > 1 ? 1 : 0)) * 2 + (blockade ? 1 : 0)];
  }

  // Calls `visit(force, chance)` for each way that the troops get inland.
  template <typename Visit>
  void receive_at(const Force& troops, bool near_london, const Visit& visit) const {
    receive(State(scenario), on_beach(troops, beaches_[near_london ? 1 : 0]),
            [&](const State& inland, double chance) { visit(inland.forces[0], chance); });
  }
  Reception reception_of(const Force& troops, bool near_london) const;
  ConditionId id_of(const Force& force) const { return drill.id(blank_, force); }
  State without_blockade(State state) const;
  State start(bool blockade) const { return blockade ? blank_ : without_blockade(blank_); }
  State embarked(const Force& force, bool blockade, geo::BeachId target) const;
  // The troops of each Part.
  static std::array<Force, 3> troops_of(const State& launched);
  Parts parts_of(const State& launched) const;
  // Each kind of approach, and then a held port by each crossing.
  std::vector<Gamble> gambles(const Venture::Launch& launch) const;
  // One target for each kind of crossing.
  std::vector<geo::BeachId> crossings() const;

  // `worth(id)` is the weight of failure for a force in that condition. Only its quarters are varied.
  template <typename Worth>
  Tally tally(ConditionId id, const Worth& worth) const {
    return Tally::from(wanted(), [&](int count) { return worth(needing_[id * wanted() + count - 1]); });
  }

  Scenario scenario;
  unsigned generals_missed;
  std::vector<campaign::Leader> leaders;  // One for each rating.
  Drill drill;
  Terrain terrain;
  double small_craft;
  double shipping;

 private:
  void learn_receptions();
  void learn_sailing();

  State blank_;
  std::array<Place, 2> beaches_;  // Far from London and near it, where there are such.
  std::vector<std::uint8_t> victories_;
  std::vector<ConditionId> needing_;  // By condition and the quarters still to take.
  std::vector<std::vector<Reception>> receptions_;
  std::vector<std::vector<Parts>> splits_;
  std::vector<std::vector<Gamble>> voyages_;
};

}  // namespace leeward::solver
