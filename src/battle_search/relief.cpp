#include "battle_search/relief.hpp"

#include "battle/leg.hpp"
#include "battle_search/names.hpp"

namespace leeward::battle_search {
namespace {

// The garrison steps out to the side or the rear, and the fresh battalion walks in.
void change_places(battle_ai::Marshal& marshal, TownId town, PieceId fresh) {
  const State& state = marshal.state();
  const PieceId garrison = state.towns[town].garrison;
  const Box box = state.scenario->towns[town].box();
  const PieceId enemy = battle_ai::nearest_enemy(state, box.centre, 2 * striking_distance(state));
  if (enemy == no_piece) return;
  const Vec front = direction(position(state, enemy) - box.centre);
  const battle::Move in{fresh, state.scenario->garrison_pose(town)};
  if (cost_of(state, in) > state.pieces[fresh].allowance || !rough_ground_on(state, in).empty()) return;
  for (const int degrees : {90, -90, 135, -135, 180}) {
    const Vec at = box.centre + battle_ai::turned(front, degrees) * (box.half_width + 3 * inch);
    const battle::Move out{garrison, {rounded(at), tabletop::bearing(position(state, enemy) - at)}};
    if (!marshal.allows(out) || !rough_ground_on(state, out).empty()) continue;
    if (!marshal.supposing(out, [&](const State& after) { return move_objection(after, in).empty(); })) return;
    marshal.order(out);
    marshal.order_if_allowed(in);
    return;
  }
}

}  // namespace

void relieve_garrisons(battle_ai::Marshal& marshal, const battle_ai::Plan& plan, double margin) {
  const State& state = marshal.state();
  for (TownId town = 0; town < town_count(state); ++town) {
    const PieceId garrison = state.towns[town].garrison;
    if (garrison == no_piece || !marshal.awaits_orders(garrison) || !battle_ai::is_threatened(state, town, 1)) continue;
    const double wanted = strength(state, garrison) + margin;
    const PieceId fresh =
        battle_ai::nearest_piece(state, town_centre(state, town), striking_distance(state), [&](PieceId id) {
          return in_the_field(state, id) && marshal.awaits_orders(id) && plan.follows(state, id) &&
                 strength(state, id) >= wanted;
        });
    if (fresh != no_piece) change_places(marshal, town, fresh);
  }
}

}  // namespace leeward::battle_search
