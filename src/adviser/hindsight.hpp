// What moved France's chance in the course of a game: the dice, or the players.
#pragma once

#include <array>
#include <vector>

#include "adviser/counsel.hpp"
#include "campaign/contact.hpp"

namespace leeward::adviser {

// Guess is luck too: what Britain's blind deployment proved to be worth, beyond what she could expect of it.
// Fights are the contacts that a battle settled, and no die.
enum class Cause : std::uint8_t { Dice, Guess, French, British, Fights };
inline constexpr std::size_t cause_count = 5;

struct Move {
  Cause cause = Cause::Dice;
  double chance = 0;  // France's, after the step.
};

// Judged from what its side could see at the time, and never by how it turned out.
struct Mistake {
  std::size_t steps_before = 0;
  campaign::State view;
  Weighed chosen;
  Weighed better;

  double cost() const { return better.chance - chosen.chance; }
};

class Hindsight {
 public:
  static constexpr std::size_t mistakes_kept = 3;

  Hindsight(const solver::Solution& solution, const campaign::Scenario& scenario);

  // The step must raise no objection.
  void follow(const campaign::Step& step);
  // In a game with fights: a step that changes nothing, a die that a battle may yet undo, and a contact's result.
  void mark_time();
  void foresee(campaign::Die die);
  void settle(campaign::Contact contact, std::size_t row);

  const campaign::State& state() const { return state_; }
  double start() const { return start_; }
  const std::vector<Move>& moves() const { return moves_; }
  // Together they make up the whole way from the start to the last move.
  double total(Cause cause) const { return totals_[static_cast<std::size_t>(cause)]; }
  // The costliest first.
  const std::vector<Mistake>& mistakes(Side side) const { return mistakes_[side]; }

 private:
  double latest_chance() const { return moves_.empty() ? start_ : moves_.back().chance; }
  void note(Move move);
  void judge(const Counsel& counsel, const Weighed& chosen);

  solver::Solution solution_;
  campaign::State state_;
  double start_;
  std::vector<Move> moves_;
  std::array<double, cause_count> totals_{};
  BySide<std::vector<Mistake>> mistakes_;
};

}  // namespace leeward::adviser
