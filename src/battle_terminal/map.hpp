// The table in characters, no more than 80 columns wide, with north at the top.
#pragma once

#include "battle_terminal/scene.hpp"

namespace leeward::battle_terminal {

std::string map_as_text(const Scene& scene);
// A closer look at the ground around a point.
std::string map_as_text(const Scene& scene, Vec centre);

}  // namespace leeward::battle_terminal
