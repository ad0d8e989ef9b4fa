// What this folder takes over from the rules and from steady.
#pragma once

#include "battle_ai/doctrine.hpp"
#include "battle_ai/measures.hpp"
#include "battle_ai/opponents.hpp"

namespace leeward::battle_search {

using battle::Box;
using battle::BrigadeId;
using battle::Formation;
using battle::Kind;
using battle::no_piece;
using battle::no_town;
using battle::PieceId;
using battle::Pose;
using battle::Stage;
using battle::State;
using battle::TownId;
using battle::Vec;
using battle_ai::from_town;
using battle_ai::in_the_field;
using battle_ai::inch;
using battle_ai::moves_left;
using battle_ai::Orders;
using battle_ai::position;
using battle_ai::Scheme;
using battle_ai::strength;
using battle_ai::stride;
using battle_ai::striking_distance;
using battle_ai::town_centre;
using battle_ai::town_count;

}  // namespace leeward::battle_search
