#pragma once

#include <array>

#include "solver/solve.hpp"

namespace leeward::cli {

// A solver's move, in both text and JSON.
constexpr const char* move_key(solver::Move move) {
  constexpr std::array keys{"defend", "manoeuvre", "attack", "wait"};
  return keys[static_cast<std::size_t>(move)];
}

}  // namespace leeward::cli
