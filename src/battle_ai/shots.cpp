// Which brigades fire on a card, and at what.
#include <algorithm>

#include "battle/fire.hpp"
#include "battle/morale.hpp"
#include "battle/placing.hpp"
#include "battle_ai/advice.hpp"

namespace leeward::battle_ai {
namespace {

using namespace battle;

// A hit is worth 1, and these more.
constexpr double worth_of_a_forced_test = 3;     // If it is sure to fail. The first hit of a phase is what forces it.
constexpr double worth_of_a_garrison = 0.6;      // Its town is what the battle is for.
constexpr double worth_at_close_quarters = 0.5;  // It is about to charge, or to be charged.
constexpr double worth_when_worn_out = 1;        // The last boxes remove it.
// A battery can expect about one card in each fire phase, and keeps a round for a half of those to come.
constexpr int rounds_kept_for_each_bound = 1;

struct Shot {
  Aim aim;
  double worth = 0;
};

double worth_of_a_hit(const State& state, PieceId target, Inches range) {
  const Piece& piece = state.pieces[target];
  const double failure = 1 - morale_of(state, target).chance().chance();
  double worth = 1 + worth_of_a_forced_test * failure * (piece.must_test ? 0.5 : 1);
  if (piece.pose.in_town()) worth += worth_of_a_garrison;
  if (range <= state.rules().melee.reach) worth += worth_at_close_quarters;
  return worth + worth_when_worn_out / state.boxes_left(target);
}

bool has_rounds_to_spare(const State& state, PieceId battery) {
  const int bounds_left = state.scenario->bounds - state.bound;
  return state.pieces[battery].rounds > bounds_left * rounds_kept_for_each_bound;
}

std::optional<Shot> best_shot(const State& state, PieceId unit, StandingOrder order) {
  if (order.kind == StandingOrder::Kind::HoldFire || !able_to_fire(state, unit)) return std::nullopt;
  const bool saving = order.kind == StandingOrder::Kind::SaveRounds && state.profile(unit).kind == Kind::Battery &&
                      !has_rounds_to_spare(state, unit);
  std::optional<Shot> best;
  for (const PieceId target : targets_of(state, unit)) {
    const Inches range = distance(state, unit, target);
    if (saving && range > state.rules().fire.battery_close_range) continue;
    const Aim aim{unit, target};
    const Shot shot{aim, terms_of(state, aim).chance().chance() * worth_of_a_hit(state, target, range)};
    if (order.kind == StandingOrder::Kind::AtTarget && order.target == target) return shot;
    if (!best || shot.worth > best->worth) best = shot;
  }
  return best;
}

// What one brigade would fire.
struct Volley {
  BrigadeId brigade = 0;
  bool begun = false;  // It has aimed a shot already, and so is one of the card's brigades.
  double worth = 0;
  FixedList<Aim, most_in_a_brigade> shots;
};

Volley volley_of(const State& state, BrigadeId id, std::span<const StandingOrder> orders) {
  const Brigade& brigade = state.scenario->brigades[id];
  Volley volley{.brigade = id, .shots = {}};
  for (PieceId unit = brigade.brigadier + 1; unit < brigade.end; ++unit) {
    if (std::any_of(state.shots.begin(), state.shots.end(), [&](Aim aimed) { return aimed.unit == unit; })) {
      volley.begun = true;
      continue;
    }
    const StandingOrder order = orders.empty() ? StandingOrder{StandingOrder::Kind::SaveRounds} : orders[unit];
    if (const std::optional<Shot> shot = best_shot(state, unit, order)) {
      volley.shots.push_back(shot->aim);
      volley.worth += shot->worth;
    }
  }
  return volley;
}

}  // namespace

std::vector<Aim> sensible_shots(const State& state, std::span<const StandingOrder> orders) {
  std::vector<Volley> volleys;
  for (std::size_t id = 0; id < state.scenario->brigades.size(); ++id) {
    if (state.scenario->brigades[id].side != state.deck.side) continue;
    const Volley volley = volley_of(state, static_cast<BrigadeId>(id), orders);
    if (volley.begun || !volley.shots.empty()) volleys.push_back(volley);
  }
  std::sort(volleys.begin(), volleys.end(), [](const Volley& a, const Volley& b) {
    if (a.begun != b.begun) return a.begun;
    return a.worth != b.worth ? a.worth > b.worth : a.brigade < b.brigade;
  });
  if (volleys.size() > state.deck.brigades) volleys.resize(state.deck.brigades);
  std::vector<Aim> shots;
  for (const Volley& volley : volleys) shots.insert(shots.end(), volley.shots.begin(), volley.shots.end());
  return shots;
}

}  // namespace leeward::battle_ai
