// How each side wants its fire cards answered. These are a player's conveniences, and no part of the rules.
#pragma once

#include <array>
#include <optional>
#include <string_view>
#include <vector>

#include "battle/state.hpp"
#include "battle_ai/advice.hpp"

namespace leeward::battle_game {

using battle_ai::StandingOrder;

// In the order of StandingOrder::Kind.
inline constexpr std::array<std::string_view, 4> order_keys{"at_will", "at_target", "save_rounds", "hold_fire"};

struct StandingOrders {
  // Batteries start by saving their rounds, and battalions by firing at will.
  explicit StandingOrders(const battle::Scenario& scenario);

  // For the card that is face up.
  std::vector<battle::Aim> suggested(const battle::State& state) const;
  // What each unit would fire at, were its brigade chosen.
  std::vector<battle::Aim> if_all_might_fire(const battle::State& state) const;
  // The answer to the card, unless the player ought to be asked.
  std::optional<std::vector<battle::Aim>> routine_shots(const battle::State& state) const;

  std::vector<StandingOrder> of_piece;
  BySide<bool> asks_for_cards{true, true};
  BySide<bool> running;  // To the end of this phase.
};

// The units that have a shot, of the side whose card is face up.
std::vector<battle::PieceId> units_with_a_shot(const battle::State& state);

}  // namespace leeward::battle_game
