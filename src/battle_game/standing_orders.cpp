#include "battle_game/standing_orders.hpp"

#include <set>

#include "battle/fire.hpp"

namespace leeward::battle_game {

StandingOrders::StandingOrders(const battle::Scenario& scenario) {
  for (const battle::Profile& profile : scenario.pieces) {
    of_piece.push_back(
        {profile.kind == battle::Kind::Battery ? StandingOrder::Kind::SaveRounds : StandingOrder::Kind::AtWill});
  }
}

std::vector<battle::Aim> StandingOrders::suggested(const battle::State& state) const {
  return battle_ai::sensible_shots(state, of_piece);
}

std::vector<battle::Aim> StandingOrders::if_all_might_fire(const battle::State& state) const {
  battle::State supposed = state;
  supposed.deck.brigades = battle::all_brigades;
  return suggested(supposed);
}

// There is a choice only if the card leaves out a brigade that would fire, or a unit has targets to pick from.
std::optional<std::vector<battle::Aim>> StandingOrders::routine_shots(const battle::State& state) const {
  if (!asks_for_cards[state.deck.side] || running[state.deck.side]) return suggested(state);
  std::vector<battle::Aim> shots = if_all_might_fire(state);
  std::set<battle::BrigadeId> brigades;
  for (const battle::Aim shot : shots) {
    brigades.insert(state.profile(shot.unit).brigade);
    const StandingOrder order = of_piece[shot.unit];
    const bool as_ordered = order.kind == StandingOrder::Kind::AtTarget && order.target == shot.target;
    if (!as_ordered && battle::targets_of(state, shot.unit).size() > 1) return std::nullopt;
  }
  if (brigades.size() > state.deck.brigades) return std::nullopt;
  return shots;
}

std::vector<battle::PieceId> units_with_a_shot(const battle::State& state) {
  std::vector<battle::PieceId> units;
  for (battle::PieceId unit = 0; unit < state.scenario->piece_count(); ++unit) {
    if (state.profile(unit).side != state.deck.side || !state.is_unit(unit) || !battle::able_to_fire(state, unit))
      continue;
    if (!battle::targets_of(state, unit).empty()) units.push_back(unit);
  }
  return units;
}

}  // namespace leeward::battle_game
