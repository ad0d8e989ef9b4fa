#include "battle_terminal/usher.hpp"

#include <fmt/format.h>

#include <utility>

#include "battle_terminal/map.hpp"
#include "battle_terminal/reports.hpp"

namespace leeward::battle_terminal {
namespace {

std::string briefings_in(const Json& view) {
  std::string out;
  for (const Json& army : view.at("armies")) out += words(army, "briefing");
  return out;
}

std::string how_to_move(const Scene& scene) {
  const Json& movers = scene.decision().at("movers");
  if (movers.empty()) return "Nothing can move. Type \"done\".\n";
  const Json& zone = scene.decision().at("zone");
  std::string out;
  if (!zone.is_null()) {
    out = fmt::format("Your zone runs from {},{} to {},{}.\n", inches(zone.at("west")), inches(zone.at("south")),
                      inches(zone.at("east")), inches(zone.at("north")));
  }
  // The first is usually a brigadier.
  const Thing& example = scene.piece(movers.at(movers.size() > 1 ? 1 : 0).at("piece"));
  return out + fmt::format(R"(Give orders such as "{} east 4", then "done". "auto" leaves it to the computer.{})",
                           example.tag, '\n');
}

}  // namespace

std::string Usher::once(const std::string& passage) {
  return passage.empty() || !passages_.insert(passage).second ? "" : passage + "\n\n";
}

std::string Usher::introduce(const Scene& scene) {
  const Json& view = scene.view();
  const bool moving = scene.decision().contains("movers");
  if (std::exchange(moment_, moment_of(view)) == moment_of(view) && moving) return {};

  std::string out = "\n";
  const std::string kind = words(scene.decision(), "kind");
  if (kind == "deploy" || kind == "move" || kind == "route") {
    const std::string map = map_as_text(scene);
    if (view.at("phase") != "deployment" || map != map_) out += map + key_as_text(scene) + score_as_text(scene) + "\n";
    map_ = map;
  }
  const bool shared = view.at("players").at("french") == view.at("players").at("british");
  out += once(shared ? R"(Each side can read its briefing in private, by typing "brief".)" : briefings_in(view));
  out += once(words(view, "guidance"));
  // Behind a curtain the view's own prompt gives nothing away.
  if (kind == "route")
    return out + fmt::format("Choose the route of {}, in secret.\n", words(scene.decision(), "brigade"));
  return out + words(view, "prompt") + "\n" + (moving ? how_to_move(scene) : "");
}

std::string moment_of(const Json& view) {
  const Json& decision = view.at("decision");
  return fmt::format("{} {} {}", view.at("bound").get<int>(), view.at("to_act").dump(),
                     decision.is_null() ? "" : words(decision, "kind"));
}

std::string briefing_as_text(const Scene& scene) {
  const std::string briefing = briefings_in(scene.view());
  return (briefing.empty() ? "There is no briefing." : briefing) + "\n" +
         flank_marches_as_text(scene.view().at("flank_marches"));
}

}  // namespace leeward::battle_terminal
