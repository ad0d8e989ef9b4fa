// What each of the rolls ashore can do to a force, wherever it stands: a small automaton, learned from the engine.
#pragma once

#include <span>
#include <vector>

#include "solver/rehearsal.hpp"

namespace leeward::solver {

// All that bears on a force's rolls, but for its place. The top count of units and of momentum means "or more".
struct Condition {
  int leader = 0;  // An index into the drill's leaders, who differ in tactics.
  int rolls = 0;
  int quarters = 0;
  int momentum = 0;
  int units = 1;
};
using ConditionId = std::uint32_t;

// The orders that are open to a force, if it stands where they can be given.
struct Posture {
  bool defend = false;
  bool manoeuvre = false;
  bool attack = false;
  bool wait = false;
  bool forced_out = false;

  friend bool operator==(const Posture&, const Posture&) = default;
};
inline constexpr Posture unhindered{.defend = true, .manoeuvre = true, .attack = true};

// For an active force on a mainland.
Posture posture_of(const State& state, const Force& force);

enum class Deed : std::uint8_t { Defend, Manoeuvre, AttackLondon, AttackTown };
inline constexpr std::size_t deed_count = 4;

enum class Next : std::uint8_t { Victory, Orders, March, Waiting, Lost };

// One outcome of a deed, unless the force is simply lost. A force of many units can end in any condition from `first`
// to `last`.
struct Sequel {
  double chance = 0;
  Next next = Next::Orders;
  ConditionId first = 0;
  ConditionId last = 0;
  bool may_be_lost = false;  // Only some forces of many units survive it.
  bool taken = false;        // A town or a quarter fell.
  bool struck = false;       // A town fell or was burned.
  Posture posture{};         // After the march, if there is one.
  Miles range{};
};

class Drill {
 public:
  static constexpr int many_units = 6;

  // Learns the rolls under each of these leaders, and with up to `british` units in the area.
  Drill(const Scenario& scenario, const std::vector<campaign::Leader>& leaders, int british);

  // How many conditions that would give, without learning them.
  static std::size_t size_for(const Scenario& scenario, const std::vector<campaign::Leader>& leaders);

  ConditionId size() const { return size_; }
  // More British units than this make no further difference.
  int most_british() const { return most_british_; }

  ConditionId id(const Condition& condition) const;
  ConditionId id(const State& state, const Force& force) const;
  Condition condition(ConditionId id) const;
  // As it begins the next turn.
  ConditionId rested(ConditionId id) const;
  Force example(const Condition& condition, const Place& place) const;

  std::span<const Sequel> sequels(ConditionId id, Deed deed, int british) const {
    const std::size_t slot = (static_cast<std::size_t>(british) * size_ + id) * deed_count + static_cast<int>(deed);
    return {sequels_.data() + starts_[slot], sequels_.data() + starts_[slot + 1]};
  }

 private:
  Drill(const Scenario& scenario, const std::vector<campaign::Leader>& leaders);
  void learn(const State& blank, ConditionId id, Deed deed, int british);
  void follow(const State& before, const State& few, const State& many, double chance);

  const Scenario* scenario_;
  std::vector<campaign::Leader> leaders_;
  std::array<int, 2 * campaign::best_rating + 1> leader_by_tactics_{};
  int roll_counts_ = 1;
  int top_momentum_ = 0;
  int most_british_ = 0;
  ConditionId size_ = 0;
  std::vector<Sequel> sequels_;
  std::vector<std::uint32_t> starts_;
};

// The scenario's commander and second and their stand-ins, or else everyone whom a plan may name.
std::vector<campaign::Leader> usual_leaders(const Scenario& scenario);
std::vector<campaign::Leader> all_leaders(const Scenario& scenario);

}  // namespace leeward::solver
