#include "solver/field.hpp"

#include <utility>

namespace leeward::solver {
namespace {

constexpr float settled_within = 1e-7F;
constexpr int most_sweeps = 2'000;

void prefer(Choice& best, bool allowed, Move move, double chance) {
  if (allowed && chance > best.chance) best = {move, chance};
}

}  // namespace

Goal goal_with(int british, const Scale& scale, const campaign::Rules& rules) {
  const int clear = british == 0 ? 1 : rules.zone_radius.hundredths / scale.stride().hundredths + 1;
  return {.scale = scale, .british = british, .clear_band = std::min(clear, scale.bands - 1)};
}

Field::Field(const Drill& drill, Goal goal, const Field* start) : drill_(&drill), goal_(std::move(goal)) {
  cells_.resize(cell(0, goal_.scale.bands));
  at_goal_.resize(drill.size());
  if (start) {
    std::copy_n(start->cells_.begin(), cell(0, goal_.clear_band + 1), cells_.begin());
    at_goal_ = start->at_goal_;
  }
  // Further out, no march leads away from the goal.
  settle(0, goal_.clear_band);
  for (int band = goal_.clear_band + 1; band < goal_.scale.bands; ++band) settle(band, band);
}

// The order of preference among equals ends a hopeless force's turn as soon as it can.
Choice Field::best(ConditionId id, int band, Posture posture) const {
  const Cell& here = cells_[cell(id, band)];
  Choice choice;
  if (posture.wait) choice = {Move::Wait, waiting(id, band)};
  prefer(choice, posture.defend, Move::Defend, here.defend);
  if (band > 0) {
    prefer(choice, posture.manoeuvre, Move::Manoeuvre, here.manoeuvre);
  } else {
    prefer(choice, posture.attack, Move::Attack, at_goal_[id].attack);
    prefer(choice, posture.manoeuvre, Move::Manoeuvre, posture.forced_out ? at_goal_[id].withdraw : here.manoeuvre);
  }
  return choice;
}

Choice Field::best(ConditionId id, int band, Posture posture, int british) const {
  british = std::min(british, drill_->most_british());
  if (band == 0 || british == usual_british(band)) return best(id, band, posture);
  Choice choice;
  if (posture.wait) choice = {Move::Wait, waiting(id, band)};
  if (posture.defend) prefer(choice, true, Move::Defend, roll(id, band, Deed::Defend, british));
  if (posture.manoeuvre) prefer(choice, true, Move::Manoeuvre, roll(id, band, Deed::Manoeuvre, british));
  return choice;
}

Halt Field::best_halt(ConditionId id, int band, Posture posture, int reach, bool must_leave_goal) const {
  const int nearest = std::max(band - reach, must_leave_goal ? 1 : 0);
  const int furthest = std::max(nearest, std::min(band + reach, goal_.clear_band));
  Halt halt;
  for (int each = nearest; each <= furthest; ++each) {
    const double chance = best(id, each, posture).chance;
    if (chance > halt.chance) halt = {each, chance};
  }
  return halt;
}

double Field::following(const Sequel& sequel, ConditionId id, int band, int british, bool must_leave_goal) const {
  if (sequel.taken && !goal_.prize.empty()) return goal_.prize[id];
  if (sequel.next == Next::Waiting) return waiting(id, band);
  if (sequel.next == Next::Orders) return best(id, band, sequel.posture, british).chance;
  return best_halt(id, band, sequel.posture, goal_.scale.reach(sequel.range), must_leave_goal).chance;
}

[[gnu::noinline]] double Field::roll(ConditionId id, int band, Deed deed, int british, bool must_leave_goal) const {
  double total = 0;
  for (const Sequel& sequel : drill_->sequels(id, deed, british)) {
    if (sequel.may_be_lost) continue;
    double worst = 1;
    for (ConditionId next = sequel.first; next <= sequel.last && sequel.next != Next::Victory; ++next) {
      worst = std::min(worst, following(sequel, next, band, british, must_leave_goal));
    }
    total += sequel.chance * worst;
  }
  return total * (1 - goal_.toll);
}

float Field::raise(ConditionId id, int band) {
  float change = 0;
  const auto update = [&](float& value, Deed deed, bool must_leave_goal) {
    const auto fresh = static_cast<float>(roll(id, band, deed, usual_british(band), must_leave_goal));
    change = std::max(change, fresh - value);
    value = fresh;
  };
  Cell& here = cells_[cell(id, band)];
  if (band == 0) {
    update(at_goal_[id].attack, goal_.prize.empty() ? Deed::AttackLondon : Deed::AttackTown, false);
    update(at_goal_[id].withdraw, Deed::Manoeuvre, true);
  }
  update(here.manoeuvre, Deed::Manoeuvre, false);
  update(here.defend, Deed::Defend, false);
  return change;
}

// Rolls mostly lead to conditions with higher ids, so those go first.
void Field::settle(int first_band, int last_band) {
  for (int sweep = 0; sweep < most_sweeps; ++sweep) {
    float change = 0;
    for (ConditionId id = drill_->size(); id-- > 0;) {
      for (int band = first_band; band <= last_band; ++band) change = std::max(change, raise(id, band));
    }
    if (change <= settled_within) return;
  }
}

}  // namespace leeward::solver
