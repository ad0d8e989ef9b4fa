// What a campaign's fight is about, in words, and what may be typed about it.
#pragma once

#include <optional>
#include <string>

#include "battle_terminal/scene.hpp"
#include "session/playable.hpp"

namespace leeward::battle_terminal {

// For a view's `contact` that has a battle: the forces and the terms.
std::string offer_as_text(const Json& contact);

// These three are for a view's `fight`.
std::string terms_as_text(const Json& fight);
std::string standing_as_text(const Json& fight);
std::string aftermath_as_text(const Json& fight);

// What follows these words at the start of an answer, as it was typed. Nothing if the answer starts otherwise.
std::optional<std::string> words_after(std::string_view start, const std::string& answer);

// Writes the battle as a scenario, under its own name if `path` is empty, and says so. It overwrites nothing.
std::string export_battle(const session::Playable& game, std::string path);

}  // namespace leeward::battle_terminal
