#include "battle/fire.hpp"

#include <bitset>

#include "battle/placing.hpp"
#include "battle/sheets.hpp"
#include "battle/sight.hpp"

namespace leeward::battle {
namespace {

constexpr Objection out_of_range = "that is out of range";

Objection firer_objection(const State& state, PieceId unit) {
  if (unit >= state.scenario->piece_count() || !state.pieces[unit].on_table()) return "no such unit is on the table";
  if (!state.is_unit(unit)) return "a brigadier does not fire";
  if (state.pieces[unit].pose.formation == Formation::March) return "a march column cannot fire";
  return state.profile(unit).kind == Kind::Battery && state.pieces[unit].rounds == 0 ? "it has no rounds left"
                                                                                     : Objection();
}

template <typename Test>
bool any_target(const State& state, PieceId unit, const Test& test) {
  if (!able_to_fire(state, unit)) return false;
  const Side side = state.profile(unit).side;
  return state.any_near(
      state.footprint(unit).bounds().grown(range_of(state, unit).hundredths + 1), [&](PieceId target) {
        return state.is_enemy_unit(target, side) && shot_objection(state, {unit, target}).empty() && test(target);
      });
}

void note_threat(State& state, Aim shot) {
  Piece& target = state.pieces[shot.target];
  const Inches range = distance(state, shot.unit, shot.target);
  if (target.must_test && target.threat_range <= range) return;
  target.must_test = true;
  target.threat = rounded(state.footprint(shot.unit).nearest_to(vec(target.pose.at)));
  target.threat_range = range;
}

}  // namespace

Inches range_of(const State& state, PieceId unit) {
  const Rules::Fire& fire = state.rules().fire;
  return state.profile(unit).kind == Kind::Battery ? fire.battery_range : fire.musket_range;
}

bool able_to_fire(const State& state, PieceId unit) { return firer_objection(state, unit).empty(); }

Objection shot_objection(const State& state, Aim shot) {
  if (const Objection objection = firer_objection(state, shot.unit); !objection.empty()) return objection;
  if (shot.target >= state.scenario->piece_count() || !state.pieces[shot.target].on_table()) {
    return "no such target is on the table";
  }
  if (!state.is_enemy_unit(shot.target, state.profile(shot.unit).side)) return "only an enemy unit can be a target";
  const Box firer = state.footprint(shot.unit);
  const Box target = state.footprint(shot.target);
  const Inches range = range_of(state, shot.unit);
  // The centres' distance settles most cases without measuring between edges.
  const double apart = length(target.centre - firer.centre);
  const double sizes = firer.half_width + firer.half_depth + target.half_width + target.half_depth;
  if (apart - sizes > range.hundredths || (apart > range.hundredths && distance(firer, target) > range))
    return out_of_range;
  switch (bearing_on(state, shot.unit, target, shot.target)) {
    case Bearing::OutOfArc: return "that is outside its arc of fire";
    case Bearing::OutOfSight: return "that is out of its sight";
    case Bearing::Clear: break;
  }
  return {};
}

ShotTerms terms_of(const State& state, Aim shot) {
  const Profile& firer = state.profile(shot.unit);
  const int stands = firer.kind == Kind::Battery
                         ? battery_firing_stands(state.rules(), distance(state, shot.unit, shot.target))
                         : firing_stands(state.rules(), state.pieces[shot.unit].pose.formation, firer.stands);
  return shot_terms(state.rules(), stands, in_cover(state, shot.target));
}

std::vector<PieceId> targets_of(const State& state, PieceId unit) {
  std::vector<PieceId> targets;
  any_target(state, unit, [&](PieceId target) {
    targets.push_back(target);
    return false;
  });
  return targets;
}

bool has_any_shot(const State& state, Side side) {
  for (PieceId unit = 0; unit < state.scenario->piece_count(); ++unit) {
    if (state.profile(unit).side == side && any_target(state, unit, [](PieceId) { return true; })) return true;
  }
  return false;
}

Objection aim_objection(const State& state, Aim shot) {
  if (const Objection objection = shot_objection(state, shot); !objection.empty()) return objection;
  if (state.profile(shot.unit).side != state.deck.side) return "that unit is the enemy's";
  std::bitset<most_brigades> firing;
  firing.set(state.profile(shot.unit).brigade);
  for (const Aim aimed : state.shots) {
    if (aimed.unit == shot.unit) return "a unit fires only once on a card";
    firing.set(state.profile(aimed.unit).brigade);
  }
  return firing.count() > state.deck.brigades ? "this card does not let so many brigades fire" : Objection();
}

// A shot at a unit that an earlier one has destroyed is not fired.
void fire_on(State& state) {
  while (state.next < state.shots.size() && !state.pieces[state.shots[state.next].target].on_table()) ++state.next;
  state.stage = state.next < state.shots.size() ? Stage::Shoot : Stage::DrawCard;
  if (state.stage == Stage::Shoot) return;
  state.shots.clear();
  state.next = 0;
}

void resolve_shot(State& state, int die, Report report) {
  const Aim shot = state.shots[state.next++];
  const ShotTerms terms = terms_of(state, shot);
  if (state.profile(shot.unit).kind == Kind::Battery) --state.pieces[shot.unit].rounds;
  report(ShotFired{shot.unit, shot.target, terms, die});
  if (terms.chance().passed_by(die)) {
    note_threat(state, shot);
    cross_off(state, shot.target, report);
  }
  fire_on(state);
}

}  // namespace leeward::battle
