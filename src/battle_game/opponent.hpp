#pragma once

#include <string_view>

#include "battle_game/action.hpp"
#include "core/generator.hpp"

namespace leeward::battle_game {

// What a computer player does next, from its own view, as one action.
Action action_of_opponent(std::string_view name, battle::State view, Generator& generator);

}  // namespace leeward::battle_game
