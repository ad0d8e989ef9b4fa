#pragma once

#include "battle/step.hpp"
#include "battle_narration/log.hpp"

namespace leeward::battle_game {

// What is printed on a card. Two cards of a side may read alike, and then play alike.
inline battle_narration::Card face_of_card(const battle::Rules& rules, battle::Chance drawn) {
  if (drawn == battle::end_card) return {};
  return {battle::side_of_card(drawn), rules.fire.cards[battle::index_of_card(drawn)]};
}

}  // namespace leeward::battle_game
