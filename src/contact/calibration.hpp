// How the battles that are drawn up compare with the die that they replace.
#pragma once

#include <cstdint>
#include <vector>

#include "battle_ai/playout.hpp"
#include "contact/situation.hpp"

namespace leeward::contact {

// All that makes a modifier.
struct Fortune {
  int rating = 0;
  int momentum = 0;
  int british_units = 0;
};

// One size of force, under all the modifiers that give the die the same chances.
struct Case {
  Kind kind = Kind::Attack;
  int regulars = 0;
  int irregulars = 0;
  int least_modifier = 0;
  int most_modifier = 0;
  std::vector<Stake> stakes;
  std::vector<Fortune> fortunes;
};

// What some battles came to.
struct Trial {
  std::vector<std::uint64_t> rows;  // In the order of the stakes.
  std::uint64_t battles = 0;
  std::uint64_t keys_held = 0;
  // These two tell how long a battle takes to play.
  std::uint64_t french_orders = 0;
  std::uint64_t dice = 0;

  double frequency(std::size_t row) const { return static_cast<double>(rows[row]) / static_cast<double>(battles); }
  Trial& operator+=(const Trial& other);
};

class Calibration {
 public:
  explicit Calibration(campaign::Scenario scenario);

  // Every modifier that the rules allow, for forces of 1 to 20 units. Each kind's run from the worst to the best.
  std::vector<Case> cases(Kind kind) const;
  // One of the case's fortunes, somewhere on the map.
  Situation situation(const Case& of, std::uint64_t variety) const;
  // Draws up one table, and fights it on dice that its terms never saw.
  Trial trial(const Case& of, std::uint64_t variety, int battles, BySide<battle_ai::Player> players) const;

 private:
  Situation situation_at(const Case& of, const Fortune& fortune, const campaign::Place& place, int quarter) const;
  std::vector<Fortune> all_fortunes() const;
  campaign::Place far_beach(std::size_t from) const;

  campaign::Scenario scenario_;
};

// Of two cases of one kind. The beach has no die, so there it is the same modifier to the reception.
bool same_chances(const Case& one, const Case& other);

// The most by which a row's frequency differs from its chance on the die. On the beach, how often the force is saved.
double gap_of(const Case& of, const Trial& trial);

}  // namespace leeward::contact
