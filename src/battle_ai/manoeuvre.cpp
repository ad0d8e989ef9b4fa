// The movement phase. Those whose ground matters most choose it first.
#include "battle_ai/assaults.hpp"
#include "battle_ai/battalions.hpp"
#include "battle_ai/batteries.hpp"
#include "battle_ai/brigadiers.hpp"
#include "battle_ai/march.hpp"
#include "battle_ai/phases.hpp"

namespace leeward::battle_ai {

namespace {

// The battalions that are still to move. Those nearest their objectives go first, and leave room for those behind.
std::vector<PieceId> in_order_of_march(const Marshal& marshal, const Plan& plan) {
  const State& state = marshal.state();
  std::vector<std::pair<double, PieceId>> ranked;
  for (PieceId id = 0; id < state.scenario->piece_count(); ++id) {
    if (!marshal.awaits_orders(id) || !(plan.released[id] || in_the_field(state, id))) continue;
    const TownId town = plan.objective_of(state, id);
    ranked.emplace_back(town == no_town ? 0 : from_town(state, town, position(state, id)), id);
  }
  return in_ascending_order(std::move(ranked));
}

}  // namespace

Orders manoeuvre(const State& view) {
  const Plan plan = make_plan(view);
  Marshal marshal(view);
  const auto each_waiting = [&](Kind kind, const auto& give_orders) {
    for (PieceId id = 0; id < view.scenario->piece_count(); ++id) {
      if (view.profile(id).kind == kind && marshal.awaits_orders(id)) give_orders(id);
    }
  };
  each_waiting(Kind::Battalion, [&](PieceId id) {
    if (plan.errands[id] != no_town) march_into(marshal, id, plan.errands[id]);
  });
  mount_assaults(marshal, plan);
  for (const PieceId id : in_order_of_march(marshal, plan)) {
    if (marshal.awaits_orders(id)) move_battalion(marshal, plan, id);
  }
  each_waiting(Kind::Battery, [&](PieceId id) { move_battery(marshal, id, plan.objective_of(view, id)); });
  each_waiting(Kind::Brigadier, [&](PieceId id) { move_brigadier(marshal, view.profile(id).brigade); });
  return marshal.orders();
}

}  // namespace leeward::battle_ai
