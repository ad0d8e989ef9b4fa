#pragma once

#include <string>

#include "battle_terminal/scene.hpp"

namespace leeward::battle_terminal {

// Its reason, and then its orders, a line for each.
std::string hint_as_text(const Json& hint, const Scene& scene);

}  // namespace leeward::battle_terminal
