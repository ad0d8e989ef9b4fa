#include "battle_search/playout.hpp"

#include "battle_search/balance.hpp"
#include "battle_search/dice.hpp"
#include "battle_search/drill.hpp"
#include "battle_search/forecast.hpp"

namespace leeward::battle_search {
namespace {

// A battle's score is mostly who won. The margin tells a near thing from a rout, which takes fewer playouts to judge.
constexpr double share_of_the_margin = 0.4;
constexpr double telling_margin = 0.15;  // Of all the points.

double final_score(const State& end, Side side) {
  const battle::Scenario& scenario = *end.scenario;
  double total = 1;
  for (const battle::Town& town : scenario.towns) total += town.points;
  const double surplus = end.points(scenario.attacker) - scenario.points_to_win + 0.5;
  const double margin = (side == scenario.attacker ? surplus : -surplus) / (telling_margin * total);
  const double won = end.winner() == side ? 1 : 0;
  return won + share_of_the_margin * (squashed(margin) - won);
}

// An objective is done with once it has been taken.
void strike_off_gains(Scheme& scheme, const State& before, const State& now) {
  for (std::size_t brigade = 0; brigade < now.scenario->brigades.size(); ++brigade) {
    const TownId town = scheme.tasks[brigade].objective;
    if (town != no_town && now.towns[town].owner != before.towns[town].owner) scheme.tasks[brigade] = {};
  }
}

int half_bounds_played(const State& state) {
  return state.phase == battle::Phase::Deployment ? 0 : state.half_bound() - 1;
}

// A brigade keeps its objective, but its boldness is for one move. A deployment binds nobody.
Scheme lasting_part(const State& view, const Scheme& scheme) {
  Scheme lasting;
  if (view.phase == battle::Phase::Deployment) return lasting;
  for (std::size_t brigade = 0; brigade < view.scenario->brigades.size(); ++brigade)
    lasting.tasks[brigade].objective = scheme.tasks[brigade].objective;
  return lasting;
}

}  // namespace

int half_bounds_left(const State& view) { return 2 * view.scenario->bounds - half_bounds_played(view); }

State play_on(const State& view, const Candidate& candidate, int half_bounds, std::uint64_t luck) {
  const Side side = view.stage == Stage::Aim ? view.deck.side : view.active;
  const int horizon = half_bounds_played(view) + half_bounds;
  State state = view;
  Generator whim(luck, Stream::Opponent, std::uint64_t{1} << 32U);
  guess_secrets(state, side, whim);
  Dice dice(luck);
  Scheme scheme = lasting_part(view, candidate.scheme);
  // Neither player reads the other's flank march, so they are spared a copy of the state for each view.
  const auto orders_of = [&](Side actor) {
    if (actor != side) return battle_ai::play_steadily(state, whim);
    // As in earnest, the scheme is forgotten when a move is broken off for the dice.
    if (state.stage != Stage::Move || has_begun_to_move(state)) return play_by(battle_ai::no_scheme, state, whim);
    strike_off_gains(scheme, view, state);
    return play_by(scheme, state, whim);
  };
  for (const battle::Step& step : candidate.orders) state.apply(step);
  while (state.stage != Stage::Over && (state.stage != Stage::Move || half_bounds_played(state) < horizon)) {
    if (const Seat actor = side_of(state.to_act())) {
      for (const battle::Step& step : orders_of(*actor)) state.apply(step);
    } else {
      state.apply(dice.roll(state));
    }
  }
  return state;
}

double score_of(const State& state, Side side) {
  return state.stage == Stage::Over ? final_score(state, side) : forecast(state, appraisal()).chance;
}

}  // namespace leeward::battle_search
