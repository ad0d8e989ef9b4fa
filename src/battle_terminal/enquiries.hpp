// What a player can ask at any prompt of a battle.
#pragma once

#include "battle_terminal/scene.hpp"

namespace leeward::battle_terminal {

// The map, its key and the score.
std::string situation_as_text(const Scene& scene);

// For "map", "units", "sheets" and "score". Nothing if the answer is none of these. Throws BadInput for a bad name.
std::optional<std::string> answer_enquiry(const std::string& answer, const Scene& scene);

}  // namespace leeward::battle_terminal
