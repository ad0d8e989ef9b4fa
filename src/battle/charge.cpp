#include "battle/charge.hpp"

#include "battle/leg.hpp"
#include "battle/melee.hpp"
#include "battle/placing.hpp"
#include "battle/sight.hpp"

namespace leeward::battle {
namespace {

Box goal_of(const State& state, Charge charge) {
  return charge.target == no_piece ? state.scenario->towns[charge.empty_town].box() : state.footprint(charge.target);
}

Objection charger_objection(const State& state, PieceId unit) {
  if (unit >= state.scenario->piece_count() || !state.pieces[unit].on_table()) return "no such unit is on the table";
  if (state.profile(unit).side != state.active) return "that unit is the enemy's";
  if (state.profile(unit).kind != Kind::Battalion) return "only a battalion can close";
  if (state.pieces[unit].pose.formation == Formation::March) return "a march column cannot close";
  return state.pieces[unit].shaken_in == state.half_bound() ? "it fell back, and may not close in this phase"
                                                            : Objection();
}

Objection goal_objection(const State& state, Charge charge) {
  if (charge.target == no_piece) {
    const bool open =
        charge.empty_town < state.scenario->towns.size() && state.towns[charge.empty_town].just_lost_garrison;
    return open ? Objection() : "it can close into a town only if the garrison has just gone";
  }
  const bool enemy = charge.empty_town == no_town && charge.target < state.scenario->piece_count() &&
                     state.pieces[charge.target].on_table() && state.is_enemy_unit(charge.target, state.active);
  return enemy ? Objection() : "it can close only on an enemy unit";
}

Inches distance_from_front(const State& state, PieceId unit, const Box& goal) {
  const std::array<Vec, 4> corners = state.footprint(unit).corners();
  return measured(tabletop::gap({corners.data(), state.pieces[unit].pose.in_town() ? 4U : 2U}, goal.corners()));
}

// The rough ground on the way, and last any barricade.
FixedList<Roll, 17> obstacles_to(const State& state, Charge charge) {
  const Rules::Movement& rules = state.rules().movement;
  const Box from = state.footprint(charge.unit);
  const Box contact = from.shifted(tabletop::shortest_way(from.corners(), goal_of(state, charge).corners()));
  FixedList<Roll, 17> rolls;
  for (const FeatureId feature : rough_ground_between(*state.scenario, from, contact)) {
    rolls.push_back({.chance = rules.rough, .piece = charge.unit, .target = charge.target, .feature = feature});
  }
  const TownId town = charge.target == no_piece ? charge.empty_town : state.pieces[charge.target].pose.town;
  if (town != no_town && state.towns[town].owner != state.profile(charge.unit).side) {
    rolls.push_back({.chance = rules.barricade, .piece = charge.unit, .target = charge.target, .town = town});
  }
  return rolls;
}

MeleeOdds odds_once_in(const State& state, const FixedList<Charge, 2>& charges) {
  const PieceId target = charges[0].target;
  if (target == no_piece) return {.attacker_wins = 1};
  FixedList<StrikeTerms, 2> attackers;
  int boxes = 0;
  for (const Charge charge : charges) {
    attackers.push_back(attacking_terms(state, charge.unit, target));
    boxes += state.boxes_left(charge.unit);
  }
  return melee_odds(state.rules(), {attackers.begin(), attackers.size()}, defending_terms(state, target), boxes,
                    state.boxes_left(target));
}

}  // namespace

Objection charge_objection(const State& state, Charge charge) {
  if (const Objection objection = charger_objection(state, charge.unit); !objection.empty()) return objection;
  if (const Objection objection = goal_objection(state, charge); !objection.empty()) return objection;
  const Box goal = goal_of(state, charge);
  if (distance_from_front(state, charge.unit, goal) > state.rules().melee.reach)
    return "that is too far from its front";
  int partners = 0;
  for (const Charge declared : state.charges) {
    if (declared.unit == charge.unit) return "a battalion closes on only one target";
    if (declared.same_goal(charge)) ++partners;
  }
  if (partners >= 2) return "no more than two may close on one target";
  switch (bearing_on(state, charge.unit, goal, charge.target)) {
    case Bearing::OutOfArc: return "that is not to its front";
    case Bearing::OutOfSight: return "something is in the way";
    case Bearing::Clear: break;
  }
  return {};
}

std::vector<Charge> charges_open_to(const State& state, PieceId unit) {
  std::vector<Charge> open;
  if (!charger_objection(state, unit).empty()) return open;
  const auto consider = [&](Charge charge) {
    if (charge_objection(state, charge).empty()) open.push_back(charge);
  };
  const Bounds near = state.footprint(unit).bounds().grown(state.rules().melee.reach.hundredths + 1);
  state.each_near(near, [&](PieceId target) { consider({unit, target}); });
  state.scenario->town_index.each(near,
                                  [&](std::size_t town) { consider({unit, no_piece, static_cast<TownId>(town)}); });
  return open;
}

double chance_to_get_in(const State& state, Charge charge) {
  double chance = 1;
  for (const Roll& roll : obstacles_to(state, charge)) chance *= roll.chance.chance();
  return chance;
}

StrikeTerms attacking_terms(const State& state, PieceId unit, PieceId target) {
  return strike_terms(state.rules(), fighter_of(state, unit, false, strikes_flank(state, unit, target)));
}

StrikeTerms defending_terms(const State& state, PieceId target) {
  return strike_terms(state.rules(), fighter_of(state, target, true, false));
}

ChargeOdds odds_of(const State& state, std::span<const Charge> together) {
  std::array<double, 2> gets_in{};
  for (std::size_t index = 0; index < together.size(); ++index)
    gets_in.at(index) = chance_to_get_in(state, together[index]);
  ChargeOdds odds;
  MeleeOdds sum;
  for (unsigned arrivals = 1; arrivals < 1U << together.size(); ++arrivals) {
    FixedList<Charge, 2> in;
    double chance = 1;
    for (std::size_t index = 0; index < together.size(); ++index) {
      const bool arrives = (arrivals >> index & 1U) != 0;
      if (arrives) in.push_back(together[index]);
      chance *= arrives ? gets_in[index] : 1 - gets_in[index];
    }
    if (chance == 0) continue;
    const MeleeOdds melee = odds_once_in(state, in);
    odds.gets_in += chance;
    sum = {sum.attacker_wins + chance * melee.attacker_wins, sum.tie + chance * melee.tie,
           sum.defender_wins + chance * melee.defender_wins};
  }
  if (odds.gets_in > 0)
    odds.in_melee = {sum.attacker_wins / odds.gets_in, sum.tie / odds.gets_in, sum.defender_wins / odds.gets_in};
  return odds;
}

void begin_combat(State& state, Report report) {
  state.phase = Phase::Combat;
  state.stage = Stage::Declare;
  report(PhaseBegins{state.bound, state.phase, state.active});
  for (PieceId unit = 0; unit < state.scenario->piece_count(); ++unit) {
    if (!charges_open_to(state, unit).empty()) return;
  }
  close_on(state, report);
}

void close_on(State& state, Report report) {
  while (state.next < state.charges.size()) {
    if (state.obstacles_passed < obstacles_to(state, state.charges[state.next]).size()) {
      state.stage = Stage::CrossObstacle;
      return;
    }
    state.obstacles_passed = 0;
    ++state.next;
  }
  state.next = 0;
  fight_on(state, report);
}

Roll obstacle_roll(const State& state) {
  return obstacles_to(state, state.charges[state.next])[state.obstacles_passed];
}

void resolve_obstacle(State& state, int die, Report report) {
  const Roll roll = obstacle_roll(state);
  report(ObstacleTried{roll.piece, roll.feature, roll.town, die, roll.chance});
  if (roll.chance.passed_by(die)) {
    ++state.obstacles_passed;
  } else {
    state.charges.erase(&state.charges[state.next]);
    state.obstacles_passed = 0;
  }
  close_on(state, report);
}

}  // namespace leeward::battle
