// The battle's files build on one another. These flatten them into documents that stand alone.
#pragma once

#include "layering/shelf.hpp"

namespace leeward::battle_scenario {

inline constexpr std::string_view game_key = "battle";

extern const layering::Shelf shelf;

// What a scenario or ruleset says in `game`, or else what its keys show. Throws BadInput for an unknown game.
bool is_battle_file(const document::Node& file);

document::Node flatten_scenario(document::Node file);
document::Node flatten_ruleset(document::Node file);

}  // namespace leeward::battle_scenario
