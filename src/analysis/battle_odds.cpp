#include "analysis/battle_odds.hpp"

#include <limits>
#include <tuple>

#include "analysis/enumerate.hpp"
#include "battle/flank_march.hpp"
#include "battle/state.hpp"

namespace leeward::analysis {
namespace {

Fraction complement(Fraction chance) { return {chance.denominator - chance.numerator, chance.denominator}; }

// The distribution of a count, after one more thing that may add to it.
Distribution with_one_more(const Distribution& counts, Fraction chance) {
  Distribution more(counts.size() + 1);
  for (std::size_t count = 0; count < counts.size(); ++count) {
    more[count] += counts[count] * complement(chance);
    more[count + 1] += counts[count] * chance;
  }
  return more;
}

Blows blows_of(const battle::Rules& rules, const battle::Fighter& fighter) {
  Blows blows{battle::strike_terms(rules, fighter), {Fraction{1, 1}}};
  const battle::StrikeTerms& terms = blows.terms;
  const Fraction hit = Fraction::of(rules.melee.hits_up_to, 10);
  for (int die = 0; die < terms.dice(false); ++die) blows.hits = with_one_more(blows.hits, hit);
  if (terms.extra_die.value > 0 && terms.dice(true) > terms.dice(false)) {
    blows.hits = with_one_more(blows.hits, hit * chance_of(terms.extra_die));
  }
  return blows;
}

battle::Scenario bare_table(const battle::Rules& rules) {
  battle::Scenario scenario;
  scenario.rules = rules;
  scenario.table = {0, 0, 4800, 4800};
  scenario.bounds = 1;
  scenario.index_terrain();
  return scenario;
}

// A brigadier alone, who is bound for the table's one town.
battle::Scenario table_with_flank_march(const battle::Rules& rules, int legs) {
  battle::Scenario scenario = bare_table(rules);
  scenario.towns.push_back({"", {2400, 2400}, Inches::whole(4), 0, {}});
  scenario.index_terrain();
  scenario.pieces.emplace_back().kind = battle::Kind::Brigadier;
  battle::Brigade& brigade = scenario.brigades.emplace_back();
  brigade.end = 1;
  brigade.routes.push_back({0, std::vector<std::string>(legs - 1)});
  return scenario;
}

// The chance that the next roll gets the brigade one leg further, for each number of legs that it may have covered.
std::vector<Fraction> chances_of_each_leg(const battle::Rules& rules, int legs) {
  const battle::Scenario scenario = table_with_flank_march(rules, legs);
  battle::State state(scenario);
  const battle::State::Outcomes faces = state.outcomes();
  std::vector<Fraction> chances;
  for (int covered = 0; covered < legs; ++covered) {
    std::uint64_t gains = 0;
    for (const auto& face : faces) {
      state.brigade = 0;
      state.marches[0].legs_covered = static_cast<std::uint8_t>(covered);
      state.lift(0, battle::Whereabouts::Marching);
      battle::resolve_leg(state, face.step.face, {});
      gains += state.marches[0].legs_covered - covered;
    }
    chances.push_back(Fraction::of(gains, faces.size()));
  }
  return chances;
}

int cards_shown(const battle::State& state) {
  return __builtin_popcount(state.deck.shown.french) + __builtin_popcount(state.deck.shown.british);
}

}  // namespace

Fraction chance_of(Percent roll) {
  constexpr int faces = 100;
  std::uint64_t passes = 0;
  for (int face = 0; face < faces; ++face) passes += roll.passed_by(face) ? 1 : 0;
  return Fraction::of(passes, faces);
}

Figure mean_of(const Distribution& distribution) {
  Figure mean;
  for (std::size_t count = 0; count < distribution.size(); ++count) mean += distribution[count] * Fraction{count, 1};
  return mean;
}

DuelOdds duel_odds(const battle::Rules& rules, const battle::Fighter& attacker, const battle::Fighter& defender) {
  constexpr int boxes = std::numeric_limits<int>::max();
  DuelOdds odds{blows_of(rules, attacker), blows_of(rules, defender), {}, {}, {}};
  for (std::size_t dealt = 0; dealt < odds.attacker.hits.size(); ++dealt) {
    for (std::size_t taken = 0; taken < odds.defender.hits.size(); ++taken) {
      const Figure chance = odds.attacker.hits[dealt] * odds.defender.hits[taken];
      switch (battle::verdict_of(static_cast<int>(dealt), static_cast<int>(taken), boxes, boxes)) {
        case battle::Verdict::AttackerWins: odds.attacker_wins += chance; break;
        case battle::Verdict::DefenderWins: odds.defender_wins += chance; break;
        default: odds.tie += chance; break;
      }
    }
  }
  return odds;
}

FlankMarchOdds flank_march_odds(const battle::Rules& rules, int legs, int rolls) {
  const std::vector<Fraction> onward = chances_of_each_leg(rules, legs);
  FlankMarchOdds odds{{Figure()}, Distribution(onward.size() + 1)};
  Distribution& covered = odds.legs_covered;
  covered[0] = Fraction{1, 1};
  for (int roll = 0; roll < rolls; ++roll) {
    for (std::size_t leg = onward.size(); leg-- > 0;) {
      covered[leg + 1] += covered[leg] * onward[leg];
      covered[leg] = covered[leg] * complement(onward[leg]);
    }
    odds.arrived_by.push_back(covered.back());
  }
  return odds;
}

// With nobody on the table to fire, one card follows another, and it does not matter which they are.
Distribution fire_cards_drawn(const battle::Rules& rules) {
  const battle::Scenario scenario = bare_table(rules);
  battle::State start(scenario);
  start.apply(battle::Done{});

  Distribution drawn;
  const auto cards_left = [](const battle::State& state) {
    return std::tuple(state.deck.left.french, state.deck.left.british);
  };
  const auto count = [&](const battle::State& before, const battle::State& after, const Figure& chance) {
    if (after.phase == battle::Phase::Fire) return true;
    drawn.resize(cards_shown(before) + 1);
    drawn.back() += chance;
    return false;
  };
  enumerate_merging<Figure>(start, cards_left, count);
  return drawn;
}

}  // namespace leeward::analysis
