// How the searching opponent plays with no search: steady's drill, with other weights and a better eye for ground.
#pragma once

#include "battle_search/names.hpp"

namespace leeward::battle_search {

// Whether any piece of the side that is to move has used some of its move.
bool has_begun_to_move(const State& view);

// For whoever is to act.
Orders play_by(const Scheme& scheme, const battle::State& view, Generator& generator);

}  // namespace leeward::battle_search
