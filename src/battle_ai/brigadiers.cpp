#include "battle_ai/brigadiers.hpp"

#include "battle_ai/march.hpp"

namespace leeward::battle_ai {
namespace {

// How much a unit's morale matters, beside that of one that no enemy is near.
constexpr double weight_under_fire = 10;
constexpr double weight_in_a_town = 2;  // Times more: if it runs, its town is open.
constexpr double weight_of_a_battery = 0.3;
// He does not stir for less.
constexpr double least_ride = 2 * inch;

struct Care {
  Vec at;
  double weight = 0;
};

Care care_for(const Marshal& marshal, PieceId unit) {
  const State& state = marshal.state();
  Care care{marshal.destination(unit), state.profile(unit).kind == Kind::Battery ? weight_of_a_battery : 1};
  const double danger = musket_range(state) + stride(state);
  const PieceId enemy = nearest_enemy(state, care.at, danger);
  if (enemy == no_piece) return care;
  const double nearness = 1 - length(position(state, enemy) - care.at) / danger;
  care.weight *= 1 + weight_under_fire * nearness * (state.pieces[unit].pose.in_town() ? weight_in_a_town : 1);
  return care;
}

// Weiszfeld's steps, from the mean towards the point with the least sum of distances. So he stays with the bulk of
// the brigade, and is not drawn into empty country by one far garrison.
Vec heart_of(std::span<const Care> cares) {
  Vec heart;
  for (int step = 0; step < 4; ++step) {
    Vec sum;
    double total = 0;
    for (const Care& care : cares) {
      const double pull = step == 0 ? care.weight : care.weight / (length(care.at - heart) + 3 * inch);
      sum = sum + care.at * pull;
      total += pull;
    }
    heart = sum * (1 / total);
  }
  return heart;
}

Vec post_for(std::span<const Care> cares, Vec from, double leash) {
  const Vec heart = heart_of(cares);
  if (std::any_of(cares.begin(), cares.end(), [&](const Care& care) { return length(care.at - heart) <= leash; }))
    return heart;
  const auto claim = [&](const Care& care) { return care.weight / (length(care.at - from) + 4 * leash); };
  return std::max_element(cares.begin(), cares.end(), [&](const Care& a, const Care& b) { return claim(a) < claim(b); })
      ->at;
}

}  // namespace

void move_brigadier(Marshal& marshal, BrigadeId brigade, double leash) {
  const State& state = marshal.state();
  const PieceId brigadier = state.scenario->brigades[brigade].brigadier;
  FixedList<Care, battle::most_in_a_brigade> cares;
  for (PieceId unit = brigadier + 1; unit < state.scenario->brigades[brigade].end; ++unit) {
    if (state.pieces[unit].on_table()) cares.push_back(care_for(marshal, unit));
  }
  if (cares.empty()) return;
  const Pose now = state.pieces[brigadier].pose;
  const Vec heart = post_for({cares.begin(), cares.size()}, vec(now.at), leash);
  const double away = length(heart - vec(now.at));
  // The nearest free ground, and on the side away from the enemy if he can.
  const PieceId enemy = nearest_enemy(state, heart, 2 * stride(state));
  const Vec rear = direction(enemy == no_piece ? vec(now.at) - heart : heart - position(state, enemy));
  for (const double radius : {0.0, 1.5 * inch, 3.5 * inch, 5.5 * inch}) {
    if (away < radius + least_ride) return;
    for (const int degrees : {0, 60, -60, 120, -120}) {
      const Vec to = heart + turned(rear, degrees) * radius;
      const bool in_reach = length(to - vec(now.at)) <= state.pieces[brigadier].allowance.hundredths;
      if (in_reach && marshal.order_if_allowed({brigadier, {rounded(to), now.facing}})) return;
      if (radius == 0) break;
    }
    if (away > state.pieces[brigadier].allowance.hundredths + radius) break;
  }
  march(marshal, {brigadier, heart, least_ride});
}

}  // namespace leeward::battle_ai
