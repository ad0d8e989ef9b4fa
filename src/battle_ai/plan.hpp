// Where each brigade is to go. It is made afresh for every move, and holds steady because a nearer town counts for
// more.
#pragma once

#include <vector>

#include "battle_ai/measures.hpp"

namespace leeward::battle_ai {

struct Plan {
  std::vector<TownId> objectives;  // For each brigade, a town to take or to hold. It may be no_town.
  std::vector<TownId> errands;     // For each piece, an empty town that it is to walk into, or no_town.
  std::vector<bool> released;      // For each piece, whether it is a garrison that is of more use elsewhere.
  std::vector<TownId> detached{};  // Empty, or for each piece its own objective in place of its brigade's.

  TownId objective_of(const State& state, PieceId id) const {
    return detached.empty() ? objectives[state.profile(id).brigade] : detached[id];
  }
  // Whether a battalion goes with its brigade.
  bool follows(const State& state, PieceId id) const {
    return errands[id] == no_town && (in_the_field(state, id) || released[id]);
  }
};

// For the side that is to deploy or to move.
Plan make_plan(const State& state);

}  // namespace leeward::battle_ai
