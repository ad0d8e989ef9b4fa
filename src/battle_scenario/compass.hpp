// The eight points of the compass, in words.
#pragma once

#include <optional>
#include <string_view>

namespace leeward::battle_scenario {

// "north-east", "northeast" and "NE" are all 45.
std::optional<int> compass_degrees(std::string_view words);
// The nearest point: "north-east".
std::string_view compass_point(int degrees);

}  // namespace leeward::battle_scenario
