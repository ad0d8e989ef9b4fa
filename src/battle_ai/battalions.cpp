#include "battle_ai/battalions.hpp"

#include "battle/fire.hpp"
#include "battle/leg.hpp"
#include "battle_ai/march.hpp"
#include "battle_ai/roads.hpp"
#include "battle_ai/stations.hpp"

namespace leeward::battle_ai {
namespace {

// A battalion this near a town is guarding it, and goes no further from it to fight.
constexpr double guarding_distance = 7 * inch;
// A marching battalion halts this far from the edge of its objective: behind the columns that storm it.
constexpr double halting_distance = 4.5 * inch;
// Battalions keep up to this far to either side of the straight way, so as not to crowd into one lane.
constexpr double widest_lane = 5 * inch;
// A line that faces within this many degrees of an enemy has it well inside its arc.
constexpr int near_enough_facing = 30;

// Between centres, to an enemy that is about in musket range.
double firefight_distance(const State& state) { return musket_range(state) + 2 * inch; }

// Turns a battalion to meet the nearest enemy, in line if that is near enough to matter.
void stand_to(Marshal& marshal, PieceId unit) {
  const State& state = marshal.state();
  const Pose& now = state.pieces[unit].pose;
  marshal.stand(unit);
  const PieceId enemy = nearest_enemy(state, vec(now.at), firefight_distance(state) + stride(state));
  if (now.in_town() || enemy == no_piece) return;
  const Vec way = direction(position(state, enemy) - vec(now.at));
  const std::int16_t facing = tabletop::bearing(way);
  const bool facing_it = std::abs(tabletop::turn_between(now.facing, facing)) <= near_enough_facing;
  if (now.formation == Formation::Line && (facing_it || !targets_of(state, unit).empty())) return;
  const Vec at = vec(reformed(state, unit, Formation::Line).at);
  for (const Vec shift : {Vec{}, way * -1.5, right_of(way) * 2, right_of(way) * -2, way * -3}) {
    if (marshal.order_if_allowed({unit, {rounded(at + shift * inch), facing}})) return;
  }
  if (now.formation != Formation::Line) marshal.order_if_allowed({unit, {rounded(at), now.facing}});
}

bool fire_on_nearest(Marshal& marshal, PieceId unit) {
  const State& state = marshal.state();
  const PieceId enemy = nearest_enemy(state, position(state, unit), firefight_distance(state));
  return enemy != no_piece && take_firing_station(marshal, unit, enemy, false);
}

bool march_on_town(Marshal& marshal, PieceId unit, TownId town, Formation wanted) {
  const State& state = marshal.state();
  const Pose& now = state.pieces[unit].pose;
  const Vec at = vec(now.at);
  const Box box = state.scenario->towns[town].box();
  // The brigadier marks the middle of the brigade, and its battalions keep their places to either side of him.
  const Vec middle = position(state, state.scenario->brigadier_of(unit));
  const Vec across = right_of(direction(box.centre - at));
  const bool far_off = gap(box, at) > striking_distance(state) + stride(state);
  const double lane = far_off ? std::clamp(dot(at - middle, across), -widest_lane, widest_lane) : 0;
  const bool free_to_form = now.in_town() || now.formation == Formation::March;
  return march(marshal,
               {unit, box.nearest_to(at) + across * lane, halting_distance, free_to_form ? wanted : now.formation});
}

// Columns press on until they can charge. Lines stop to fire on the garrison, or on any enemy that bars the way.
bool attack(Marshal& marshal, PieceId unit, TownId town) {
  const State& state = marshal.state();
  const Pose& now = state.pieces[unit].pose;
  const Vec at = vec(now.at);
  const double away = from_town(state, town, at);
  const bool pressing_on = now.formation != Formation::Line && away > guarding_distance + inch;
  if (pressing_on && march_on_town(marshal, unit, town, Formation::Assault)) return true;
  if (away < firefight_distance(state) + stride(state) &&
      take_firing_station(marshal, unit, enemy_garrison(state, town), true)) {
    return true;
  }
  const Vec way = direction(town_centre(state, town) - at);
  const PieceId barring = nearest_piece(state, at + way * (stride(state) / 2), stride(state) * 0.75,
                                        [&](PieceId id) { return !is_friend(state, id) && in_the_field(state, id); });
  if (barring != no_piece && take_firing_station(marshal, unit, barring, false)) return true;
  return march_on_town(marshal, unit, town, Formation::Assault);
}

// Comes up to the town, and fires on whoever is nearest to it.
bool defend(Marshal& marshal, PieceId unit, TownId town) {
  const State& state = marshal.state();
  const double away = from_town(state, town, position(state, unit));
  if (away < guarding_distance + stride(state)) {
    const PieceId enemy = nearest_piece(state, town_centre(state, town), firefight_distance(state),
                                        [&](PieceId id) { return !is_friend(state, id) && in_the_field(state, id); });
    if (enemy != no_piece && take_firing_station(marshal, unit, enemy, true)) return true;
    if (fire_on_nearest(marshal, unit)) return true;
  }
  return away > guarding_distance && march_on_town(marshal, unit, town, Formation::Line);
}

}  // namespace

void move_battalion(Marshal& marshal, const Plan& plan, PieceId unit) {
  const State& state = marshal.state();
  const TownId town = plan.errands[unit] != no_town ? plan.errands[unit] : plan.objective_of(state, unit);
  if (town != no_town) {
    if (enemy_garrison(state, town) != no_piece ? attack(marshal, unit, town) : defend(marshal, unit, town)) return;
  }
  if (state.pieces[unit].pose.in_town() || !fire_on_nearest(marshal, unit)) stand_to(marshal, unit);
}

}  // namespace leeward::battle_ai
