#include "solver/bequests.hpp"

#include <algorithm>

namespace leeward::solver {
namespace {

constexpr float bequests_settled_within = 1e-6F;
constexpr int most_bequest_sweeps = 200;

}  // namespace

Bequests::Bequests(const Drill& drill, const Field& field, const Scale& scale)
    : drill_(&drill), field_(&field), scale_(scale), slots_(drill.size()) {
  for (ConditionId id = drill.size(); id-- > 0;) {
    if (drill.condition(id).quarters > 0) continue;
    slots_[id] = static_cast<std::uint32_t>(conditions_.size());
    conditions_.push_back(id);
  }
  cells_.resize(conditions_.size() * scale.bands);
  at_london_.resize(conditions_.size());
  settle(0, 1);
  for (int band = 2; band < scale.bands; ++band) settle(band, band);
}

double Bequests::of(ConditionId id, int band, Posture posture) const {
  switch (field_->best(id, band, posture).move) {
    case Move::Wait: return 0;
    case Move::Defend: return cells_[cell(id, band)].defend;
    case Move::Attack: return at_london_[slots_[id]].attack;
    case Move::Manoeuvre: break;
  }
  return band == 0 && posture.forced_out ? at_london_[slots_[id]].withdraw : cells_[cell(id, band)].manoeuvre;
}

double Bequests::following(const Sequel& sequel, ConditionId id, int band, bool must_leave) const {
  if (sequel.next == Next::Waiting) return 0;
  if (sequel.taken) return 1 - std::max(0.0, field_->best(id, band, sequel.posture).chance);
  if (sequel.next == Next::March) {
    band = field_->best_halt(id, band, sequel.posture, scale_.reach(sequel.range), must_leave).band;
  }
  return of(id, band, sequel.posture);
}

double Bequests::roll(ConditionId id, int band, Deed deed, bool must_leave) const {
  double total = 0;
  for (const Sequel& sequel : drill_->sequels(id, deed, 0)) {
    if (sequel.may_be_lost || sequel.next == Next::Victory) continue;
    double least = 1;
    for (ConditionId next = sequel.first; next <= sequel.last; ++next) {
      least = std::min(least, following(sequel, next, band, must_leave));
    }
    total += sequel.chance * least;
  }
  return total;
}

float Bequests::raise(ConditionId id, int band) {
  float change = 0;
  const auto update = [&](float& value, Deed deed, bool must_leave) {
    const auto fresh = static_cast<float>(roll(id, band, deed, must_leave));
    change = std::max(change, fresh - value);
    value = fresh;
  };
  if (band == 0) {
    update(at_london_[slots_[id]].attack, Deed::AttackLondon, false);
    update(at_london_[slots_[id]].withdraw, Deed::Manoeuvre, true);
  }
  update(cells_[cell(id, band)].manoeuvre, Deed::Manoeuvre, false);
  update(cells_[cell(id, band)].defend, Deed::Defend, false);
  return change;
}

void Bequests::settle(int first_band, int last_band) {
  for (int sweep = 0; sweep < most_bequest_sweeps; ++sweep) {
    float change = 0;
    for (const ConditionId id : conditions_) {
      for (int band = first_band; band <= last_band; ++band) change = std::max(change, raise(id, band));
    }
    if (change <= bequests_settled_within) return;
  }
}

}  // namespace leeward::solver
