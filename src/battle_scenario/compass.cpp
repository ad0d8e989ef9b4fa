#include "battle_scenario/compass.hpp"

#include <array>
#include <string>

#include "tabletop/plane.hpp"
#include "text/names.hpp"

namespace leeward::battle_scenario {
namespace {

constexpr std::array<std::string_view, 8> compass_points{"north", "north-east", "east", "south-east",
                                                         "south", "south-west", "west", "north-west"};
constexpr std::array<std::string_view, 8> compass_letters{"n", "ne", "e", "se", "s", "sw", "w", "nw"};

std::string run_together(std::string_view words) {
  std::string folded = text::fold(words);
  std::erase(folded, ' ');
  return folded;
}

}  // namespace

std::optional<int> compass_degrees(std::string_view words) {
  const std::string typed = run_together(words);
  for (std::size_t point = 0; point < compass_points.size(); ++point) {
    if (typed == compass_letters[point] || typed == run_together(compass_points[point]))
      return static_cast<int>(point) * 45;
  }
  return std::nullopt;
}

std::string_view compass_point(int degrees) { return compass_points[tabletop::normal_facing(degrees + 22) / 45]; }

}  // namespace leeward::battle_scenario
