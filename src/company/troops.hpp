// A battle in which a side's brigades have several leaders.
#pragma once

#include <span>

#include "battle_game/action.hpp"
#include "company/position.hpp"

namespace leeward::company {

// For a battle that is about to begin. Each side's troops are all its commander's.
Field fresh_field(const battle::Scenario& scenario, BySide<ChairIndex> commanders, int fight);
battle_game::StandingOrders standing_orders(const Field& field, const battle::State& state);

battle::State with_charges(battle::State state, std::span<const battle::Charge> charges);
// The view of the side to act, as if only these brigades could move or close. Deployment has no such thing.
battle::State view_for_leader(const battle::State& state, const Brigades& own);
// From an action that was chosen for a whole side, what these brigades can do of it.
battle_game::Action share_of(battle_game::Action action, const battle::State& view, const Brigades& own,
                             std::span<const battle::Charge> declared);

// Throws BadInput unless the piece is in one of these brigades, or the enemy's, which the rules will refuse.
void insist_on_own(const battle::State& state, Side side, const Brigades& own, battle::PieceId piece);

// A decision by the leader of some brigades, who must be due. The computer is no author.
void lead(Minutes& minutes, session::Session& session, const Brigades& own, const Json& action,
          std::optional<ChairIndex> author);
// Takes back `done`, and any charges declared. Returns whether there was any.
bool reopen(Field& field, const battle::State& state, const Brigades& own);
// Ends a decision that every team-mate has finished with.
void close_phase(Minutes& minutes, session::Session& session);

// `order` or `ask_for_cards`, in or out of turn. They are no steps, so the enemy never learns of them.
void give_standing_order(Minutes& minutes, const Position& now, ChairIndex chair, const Json& action);
void assign_brigade(Minutes& minutes, const Position& now, ChairIndex chair, const Json& action);

}  // namespace leeward::company
