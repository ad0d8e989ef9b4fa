// What one step of a record asks for: steps of the rules, taken together or not at all, or a standing order.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "battle/state.hpp"
#include "battle_game/standing_orders.hpp"
#include "document/json.hpp"

namespace leeward::battle_game {

enum class Verb : std::uint8_t { Roll, Move, Manoeuvre, Done, Route, Fire, Charge, TakeGround, Order, AskForCards };
inline constexpr std::array<std::string_view, 10> verb_keys{"roll", "move",   "manoeuvre",   "done",  "route",
                                                            "fire", "charge", "take_ground", "order", "ask_for_cards"};

struct Action {
  Verb verb = Verb::Done;
  std::vector<battle::Step> steps{};
  bool run = false;                      // Fire
  std::vector<battle::PieceId> units{};  // Order
  StandingOrder order{};                 // Order
  bool ask = true;                       // AskForCards
};

// Throws BadInput if it is malformed, or is not the kind of thing that is wanted now. The rules have yet to judge it.
Action read_action(const Json& json, const battle::State& state);

// With ids and whole poses. `state` is that before the action.
Json write_action(const Action& action, const battle::State& state);

Action firing(const std::vector<battle::Aim>& shots);

Json shot_json(battle::Aim shot);
Json charge_json(battle::Charge charge);

}  // namespace leeward::battle_game
