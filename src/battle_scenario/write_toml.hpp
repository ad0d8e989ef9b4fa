#pragma once

#include <string>

#include "document/json.hpp"

namespace leeward::battle_scenario {

// A scenario's document as a file, laid out like the built-in ones.
std::string write_toml(Json scenario);

}  // namespace leeward::battle_scenario
