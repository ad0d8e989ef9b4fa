#include "adviser/hindsight.hpp"

#include <algorithm>

namespace leeward::adviser {

Hindsight::Hindsight(const solver::Solution& solution, const campaign::Scenario& scenario)
    : solution_(solution), state_(scenario), start_(solution.chance(state_)) {}

void Hindsight::follow(const campaign::Step& step) {
  const double before = latest_chance();
  const std::optional<Side> side = side_of(state_.to_act());
  Move move;
  if (!side || std::holds_alternative<campaign::Ready>(step)) {
    state_.apply(step);
    move = {side ? Cause::Guess : Cause::Dice, solution_.chance(state_)};
  } else {
    const Counsel counsel(solution_, state_, side);
    const double own = counsel.chance_after(step);
    judge(counsel, {step, own});
    state_.apply(step);
    // A post moves the line by what Britain could expect of it. The plan that it really met tells once she is ready.
    move = side == Side::French
               ? Move{Cause::French, own}
               : Move{Cause::British, std::clamp(before + counsel.chance().value_or(own) - own, 0., 1.)};
  }
  note(move);
}

void Hindsight::mark_time() { note({Cause::Fights, latest_chance()}); }

void Hindsight::foresee(campaign::Die die) {
  campaign::State next = state_;
  next.apply(die);
  note({Cause::Dice, solution_.chance(next)});
}

void Hindsight::settle(campaign::Contact contact, std::size_t row) {
  campaign::settle(state_, contact, row, {});
  note({Cause::Fights, solution_.chance(state_)});
}

void Hindsight::note(Move move) {
  totals_[static_cast<std::size_t>(move.cause)] += move.chance - latest_chance();
  moves_.push_back(move);
}

void Hindsight::judge(const Counsel& counsel, const Weighed& chosen) {
  const Mistake mistake{moves_.size(), counsel.view(), chosen, counsel.own_choices().front()};
  if (mistake.cost() < 2 * negligible) return;
  std::vector<Mistake>& worst = mistakes_[counsel.side()];
  const auto cheaper = [&](const Mistake& other) { return other.cost() < mistake.cost(); };
  worst.insert(std::find_if(worst.begin(), worst.end(), cheaper), mistake);
  if (worst.size() > mistakes_kept) worst.pop_back();
}

}  // namespace leeward::adviser
