// Everything that a player or chance can do in a battle.
#pragma once

#include <cstdint>
#include <variant>

#include "battle/scenario.hpp"

namespace leeward::battle {

// A die's face: 0-99 for a percentage roll, and otherwise from 1. Or the card that is drawn: see `card_drawn`.
struct Chance {
  std::uint8_t face = 0;
  friend bool operator==(Chance, Chance) = default;
};

inline constexpr Chance end_card{255};
// `card` is an index into Rules::fire.cards.
constexpr Chance card_drawn(Side side, int card) {
  return {static_cast<std::uint8_t>(static_cast<int>(side) * most_cards + card)};
}
constexpr Side side_of_card(Chance drawn) { return drawn.face < most_cards ? Side::French : Side::British; }
constexpr int index_of_card(Chance drawn) { return drawn.face % most_cards; }

// Ends the deployment, the movement phase, the aiming for a card, the declaring of charges or a breakthrough.
struct Done {};

struct ChooseRoute {
  std::uint8_t route = 0;  // For the brigade that State::brigade names.
};

// One straight leg. A piece may make several, while its allowance lasts.
struct Move {
  PieceId piece = 0;
  Pose to;
  friend bool operator==(const Move&, const Move&) = default;
};

// Moves ordered together, and made in turn. One that an earlier one's bad luck has blocked goes as far as it can.
struct Moves {
  FixedList<Move, most_in_a_brigade> list;

  static Moves of(const Move& move) {
    Moves moves;
    moves.list.push_back(move);
    return moves;
  }
};

// Shots are fired in the order aimed, once the side is Done.
struct Aim {
  PieceId unit = 0;
  PieceId target = 0;
  friend bool operator==(Aim, Aim) = default;
};

// On an enemy unit, or else into a town whose garrison has just gone. Melees are fought in the order declared.
struct Charge {
  PieceId unit = 0;
  PieceId target = no_piece;
  TownId empty_town = no_town;

  bool same_goal(Charge other) const { return target == other.target && empty_town == other.empty_town; }
  friend bool operator==(Charge, Charge) = default;
};

// Which of two winners takes the ground.
struct TakeGround {
  PieceId unit = 0;
};

using Step = std::variant<Chance, Done, ChooseRoute, Moves, Aim, Charge, TakeGround>;

}  // namespace leeward::battle
