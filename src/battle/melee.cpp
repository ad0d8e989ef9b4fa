#include "battle/melee.hpp"

#include "battle/contact.hpp"
#include "battle/placing.hpp"
#include "battle/retreat.hpp"
#include "battle/sequence.hpp"
#include "battle/sheets.hpp"

namespace leeward::battle {
namespace {

using Attackers = FixedList<PieceId, 2>;

std::size_t defender_place(const Melee& melee) { return melee.fighters.size() - 1; }
PieceId defender_in(const Melee& melee) { return melee.fighters[defender_place(melee)]; }

Attackers surviving_attackers(const State& state) {
  Attackers attackers;
  for (std::size_t place = 0; place < defender_place(state.melee); ++place) {
    if (state.pieces[state.melee.fighters[place]].on_table()) attackers.push_back(state.melee.fighters[place]);
  }
  return attackers;
}

StrikeTerms terms_of_next_fighter(const State& state) {
  const Melee& melee = state.melee;
  const bool defending = melee.counted == defender_place(melee);
  return strike_terms(state.rules(),
                      fighter_of(state, melee.fighters[melee.counted], defending, melee.strikes_flank[melee.counted]));
}

std::size_t next_striker(const Melee& melee) {
  std::size_t place = 0;
  while (place < melee.fighters.size() && melee.dice[place] == 0) ++place;
  return place;
}

void deal_blows(State& state, const MeleeDecided& result, Report report) {
  for (int hit = 0; hit < result.attacker_hits && state.boxes_left(result.defender) > 0; ++hit) {
    cross_off(state, result.defender, report);
  }
  for (int hit = 0, place = -1; hit < result.defender_hits; ++hit) {
    FixedList<int, 2> boxes;
    for (const PieceId attacker : result.attackers) boxes.push_back(state.boxes_left(attacker));
    place = next_to_be_hit({boxes.begin(), boxes.size()}, place);
    if (place < 0) return;
    cross_off(state, result.attackers[static_cast<std::size_t>(place)], report);
  }
}

void drive_off_defender(State& state, PieceId defender, const Attackers& winners, Report report) {
  if (!state.pieces[defender].on_table()) return;
  if (state.profile(defender).kind == Kind::Battery) {
    lose(state, defender, Loss::GunsTaken, report);
    return;
  }
  const PieceId nearest = *std::min_element(winners.begin(), winners.end(), [&](PieceId a, PieceId b) {
    return distance(state, a, defender) < distance(state, b, defender);
  });
  fall_back(state, defender, state.footprint(nearest).nearest_to(vec(state.melee.ground.at)), Going::DrivenBack,
            report);
}

void decide(State& state, Report report) {
  const Melee& melee = state.melee;
  MeleeDecided result{surviving_attackers(state), defender_in(melee), 0, melee.hits[defender_place(melee)]};
  int attacker_boxes = 0;
  for (std::size_t place = 0; place < result.attackers.size(); ++place) {
    result.attacker_hits += melee.hits[place];
    attacker_boxes += state.boxes_left(result.attackers[place]);
  }
  result.verdict =
      verdict_of(result.attacker_hits, result.defender_hits, attacker_boxes, state.boxes_left(result.defender));
  report(result);
  const Box ground = state.footprint(result.defender);
  deal_blows(state, result, report);

  const Attackers survivors = surviving_attackers(state);
  if (result.verdict == Verdict::AttackerWins) {
    drive_off_defender(state, result.defender, survivors, report);
    state.stage = Stage::TakeGround;
    if (survivors.size() == 1) take_ground(state, survivors[0], report);
    return;
  }
  for (const PieceId attacker : survivors) {
    if (result.verdict == Verdict::Tie) {
      recoil(state, attacker, ground, report);
    } else {
      fall_back(state, attacker, ground.nearest_to(vec(state.pieces[attacker].pose.at)), Going::DrivenBack, report);
    }
  }
  fight_on(state, report);
}

void strike_on(State& state, Report report) {
  state.stage = Stage::HitDie;
  if (next_striker(state.melee) == state.melee.fighters.size()) decide(state, report);
}

void count_dice(State& state, int die, Report report) {
  Melee& melee = state.melee;
  const StrikeTerms terms = terms_of_next_fighter(state);
  const int dice = std::min(255, terms.dice(die != no_die && terms.extra_die.passed_by(die)));
  report(DiceCounted{melee.fighters[melee.counted], terms, die, dice});
  melee.dice[melee.counted++] = static_cast<std::uint8_t>(dice);
}

void count_on(State& state, Report report) {
  state.stage = Stage::ExtraDie;
  while (state.melee.counted < state.melee.fighters.size()) {
    if (terms_of_next_fighter(state).extra_die.value > 0) return;
    count_dice(state, no_die, report);
  }
  strike_on(state, report);
}

// Takes the first charge off the list, with its partner.
Attackers take_attackers(State& state, Charge first) {
  Attackers attackers;
  for (std::size_t index = 0; index < state.charges.size();) {
    if (state.charges[index].same_goal(first)) {
      attackers.push_back(state.charges[index].unit);
      state.charges.erase(&state.charges[index]);
    } else {
      ++index;
    }
  }
  return attackers;
}

void begin_melee(State& state, const Attackers& attackers, PieceId defender, Report report) {
  Melee& melee = state.melee;
  melee.ground = state.pieces[defender].pose;
  for (const PieceId attacker : attackers) {
    melee.strikes_flank[melee.fighters.size()] = strikes_flank(state, attacker, defender);
    melee.fighters.push_back(attacker);
    close_to_contact(state, attacker, defender, report);
  }
  melee.fighters.push_back(defender);
  report(MeleeBegins{attackers, defender});
  count_on(state, report);
}

}  // namespace

bool strikes_flank(const State& state, PieceId unit, PieceId target) {
  if (state.pieces[target].pose.in_town()) return false;
  const Box defender = state.footprint(target);
  return dot(vec(state.pieces[unit].pose.at) - defender.front_centre(), defender.forward) < 0;
}

Fighter fighter_of(const State& state, PieceId unit, bool defending, bool on_flank) {
  const Pose& pose = state.pieces[unit].pose;
  return {state.profile(unit).kind, state.level(unit),           state.profile(unit).stands,
          pose.formation,           defending && pose.in_town(), on_flank};
}

void fight_on(State& state, Report report) {
  state.melee = {};
  while (!state.charges.empty()) {
    const Charge first = state.charges[0];
    const Attackers attackers = take_attackers(state, first);
    if (first.target != no_piece) {
      begin_melee(state, attackers, first.target, report);
      return;
    }
    // An earlier winner may have broken through into it.
    if (state.towns[first.empty_town].garrison == no_piece) {
      advance_to(state, attackers[0], state.scenario->garrison_pose(first.empty_town), report);
    }
  }
  end_half_bound(state, report);
}

Roll extra_die_roll(const State& state) {
  return {.chance = terms_of_next_fighter(state).extra_die, .piece = state.melee.fighters[state.melee.counted]};
}

void resolve_extra_die(State& state, int die, Report report) {
  count_dice(state, die, report);
  count_on(state, report);
}

Roll hit_die_roll(const State& state) {
  return {.lowest = 1,
          .faces = 10,
          .chance = {state.rules().melee.hits_up_to * 10},
          .piece = state.melee.fighters[next_striker(state.melee)]};
}

void resolve_hit_die(State& state, int die, Report report) {
  Melee& melee = state.melee;
  const std::size_t place = next_striker(melee);
  const bool hit = die <= state.rules().melee.hits_up_to;
  --melee.dice[place];
  if (hit) ++melee.hits[place];
  report(HitDieRolled{melee.fighters[place], die, hit});
  strike_on(state, report);
}

bool may_take_ground(const State& state, PieceId unit) {
  const Attackers winners = surviving_attackers(state);
  return std::find(winners.begin(), winners.end(), unit) != winners.end();
}

void take_ground(State& state, PieceId unit, Report report) {
  advance_to(state, unit, state.melee.ground, report);
  state.piece = unit;
  state.pieces[unit].allowance = state.rules().melee.breakthrough;
  state.stage = Stage::Breakthrough;
  if (state.pieces[unit].allowance == Inches()) end_breakthrough(state, report);
}

void end_breakthrough(State& state, Report report) {
  state.pieces[state.piece].allowance = {};
  state.piece = no_piece;
  fight_on(state, report);
}

}  // namespace leeward::battle
