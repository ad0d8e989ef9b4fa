// Which game a name, a file or a request is for.
#pragma once

#include <cstdint>
#include <string_view>

#include "scenario/layers.hpp"

namespace leeward::games {

enum class Game : std::uint8_t { Campaign, Battle };

// Of a scenario, ruleset or map. One with no telling keys is taken for the campaign's.
Game game_of_file(const document::Node& file);

// The scenario decides, or with none the rules. Throws BadInput if they are for different games.
Game game_asked_for(const Json& request);

// Of any kind and either game. Throws BadInput, with a suggestion.
scenario::BuiltInFile find_built_in(std::string_view name);

}  // namespace leeward::games
