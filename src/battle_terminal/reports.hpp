// The parts of a battle's view that are read and not answered.
#pragma once

#include "battle_terminal/scene.hpp"

namespace leeward::battle_terminal {

// "line at 22,10 facing north"
std::string stance_in_words(const Scene& scene, const Json& piece);

// The bound, the points, and who holds each town.
std::string score_as_text(const Scene& scene);
// The map's key: each brigade's tags and names.
std::string key_as_text(const Scene& scene);
// For each brigade and piece: where and how it stands, its level and its morale.
std::string units_as_text(const Scene& scene, const Things& things);
// Their rows on the data sheets.
std::string sheets_as_text(const Scene& scene, const Things& things);
std::string flank_marches_as_text(const Json& marches);
std::string luck_as_text(const Json& luck);

// Breaks between items, at 80 columns.
std::string flowed(std::string opening, const std::vector<std::string>& items);

}  // namespace leeward::battle_terminal
