// Battle files as a test writes them.
#pragma once

#include <string>

#include "battle_scenario/setup.hpp"
#include "refusal.hpp"
#include "text/names.hpp"

namespace leeward::battle_scenario {

// Lines 1 to 14. What a test adds starts on line 15.
inline constexpr std::string_view skirmish = R"(bounds = 3
points_to_win = 10
table = { width = 36, depth = 24 }
towns = [{ name = "Weiler", at = [18, 16], points = 10 }]
french = { zone = { north = 6 } }
[[brigades]]
name = "Blue"
side = "France"
brigadier = "Ney"
battalions = ["1st", "2nd"]
[[brigades]]
name = "Red"
side = "British"
brigadier = { name = "Hill", at = [18, 21] }
)";
inline constexpr std::string_view red_battalions =
    R"(battalions = [{ name = "Buffs", in = "Weiler" }, { name = "Royals", at = [10, 16] }])";

inline Json file_request(const char* key, std::string_view toml) {
  return {{key, {{"name", "mine.toml"}, {"text", toml}}}};
}
inline battle::Scenario battle_from(std::string_view toml) {
  return compile_request(file_request("scenario_file", toml));
}
inline std::string battle_fault(std::string_view toml) {
  return refusal_of([&] { battle_from(toml); });
}

// The whole skirmish, with one passage rewritten.
inline std::string skirmish_with(std::string_view old_text, std::string_view new_text) {
  std::string toml = std::string(skirmish) + std::string(red_battalions) + "\n";
  return toml.replace(toml.find(old_text), old_text.size(), new_text);
}
inline std::string skirmish_and(std::string_view more) {
  return std::string(skirmish) + std::string(red_battalions) + "\n" + std::string(more);
}

inline const battle::Profile& piece_called(const battle::Scenario& scenario, std::string_view name) {
  return scenario.pieces[text::index_of("piece", name, text::names_of(scenario.pieces))];
}

}  // namespace leeward::battle_scenario
