#include "battle_terminal/hint.hpp"

#include <fmt/format.h>

#include "battle_terminal/reports.hpp"

namespace leeward::battle_terminal {

std::string hint_as_text(const Json& hint, const Scene& scene) {
  const Json& action = hint.at("action");
  const auto label = [&](const Json& piece) { return scene.piece(piece).label(); };
  std::string text = words(hint, "why") + "\n";
  for (const Json& move : hint.at("moves")) {
    Json moved = *scene.piece(move.at("piece")).json;
    moved["stance"] = move.at("stance");
    text += fmt::format("  {}: {}\n", label(move.at("piece")), stance_in_words(scene, moved));
  }
  for (const Json& shot : action.value("shots", Json::array())) {
    text += fmt::format("  {} fires on {}\n", label(shot.at("unit")), label(shot.at("target")));
  }
  for (const Json& charge : action.value("charges", Json::array())) {
    text += fmt::format("  {} charges {}\n", label(charge.at("unit")),
                        charge.contains("town") ? scene.town(charge.at("town")).name : label(charge.at("target")));
  }
  return text + "Type \"take hint\" to do that.\n";
}

}  // namespace leeward::battle_terminal
