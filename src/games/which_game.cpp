#include "games/which_game.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "battle_scenario/layers.hpp"
#include "core/bad_input.hpp"
#include "text/names.hpp"

namespace leeward::games {
namespace {

using document::Field;
using document::Node;
using layering::FileKind;

// These outweigh a battle's key, so that a slip such as `towns` for `sites` is reported as the campaign's.
bool shows_campaign(const Node& file) {
  constexpr std::array keys{"start", "map", "commander", "second", "generals", "opening", "ideas", "sites", "coast"};
  const std::string base = file.text_of("base");
  return std::any_of(keys.begin(), keys.end(), [&](const char* key) { return file.find(key) != nullptr; }) ||
         scenario::shelf.has(FileKind::Scenario, base) || scenario::shelf.gives_rules(file) ||
         (scenario::shelf.has(FileKind::Ruleset, base) && !battle_scenario::shelf.has(FileKind::Ruleset, base));
}

std::optional<Game> game_shown_by(const Node& file) {
  const bool battle = battle_scenario::is_battle_file(file);
  if (file.find("game") != nullptr || battle_scenario::shelf.has(FileKind::Scenario, file.text_of("base")) ||
      (battle && file.find("brigades") != nullptr))
    return battle ? Game::Battle : Game::Campaign;
  if (shows_campaign(file)) return Game::Campaign;
  return battle ? std::optional(Game::Battle) : std::nullopt;
}

std::optional<Game> game_of_scenario(const Field& request) {
  if (request["scenario_file"]) return game_of_file(layering::uploaded_file(request["scenario_file"]));
  if (!request["scenario"]) return std::nullopt;
  std::vector<std::string> names = scenario::shelf.names(FileKind::Scenario);
  const std::size_t campaigns = names.size();
  for (std::string& name : battle_scenario::shelf.names(FileKind::Scenario)) names.push_back(std::move(name));
  return text::index_of("scenario", request["scenario"].line(), names) < campaigns ? Game::Campaign : Game::Battle;
}

std::optional<Game> game_of_rules(const Field& request) {
  if (request["rules_file"]) return game_shown_by(layering::uploaded_file(request["rules_file"]));
  const std::string name = request["rules"].line();
  if (battle_scenario::prefixed_ruleset(name)) return Game::Battle;
  const bool campaigns_alone =
      scenario::shelf.has(FileKind::Ruleset, name) && !battle_scenario::shelf.has(FileKind::Ruleset, name);
  return campaigns_alone ? std::optional(Game::Campaign) : std::nullopt;
}

std::string_view name_of(Game game) { return game == Game::Battle ? "a battle" : "the campaign"; }

}  // namespace

Game game_of_file(const Node& file) { return game_shown_by(file).value_or(Game::Campaign); }

Game game_asked_for(const Json& request) {
  const Node tree = document::from_json(request, "");
  // Its faults are left for the game's own reader to find.
  document::Reader reader(tree);
  const std::optional<Game> of_scenario = game_of_scenario(reader.root());
  const std::optional<Game> of_rules = game_of_rules(reader.root());
  if (of_scenario && of_rules && of_scenario != of_rules) {
    const std::string rules =
        (reader["rules_file"] ? reader["rules_file"]["name"] : reader["rules"]).line(limits::prose_length);
    throw BadInput(fmt::format("{}: these rules are for {}, and the scenario is for {}", rules, name_of(*of_rules),
                               name_of(*of_scenario)));
  }
  return of_scenario.value_or(of_rules.value_or(Game::Campaign));
}

scenario::BuiltInFile find_built_in(std::string_view name) {
  std::vector<scenario::BuiltInFile> files;
  for (const layering::Shelf* shelf : {&scenario::shelf, &battle_scenario::shelf}) {
    for (const FileKind kind : {FileKind::Scenario, FileKind::Ruleset, FileKind::Map}) {
      const bool prefixed = shelf == &battle_scenario::shelf && kind == FileKind::Ruleset;
      for (const std::string& each : shelf->names(kind))
        files.push_back({std::string(prefixed ? battle_scenario::ruleset_prefix : "") + each, shelf->text(kind, each)});
    }
  }
  return files[text::index_of("scenario", name, text::names_of(files))];
}

}  // namespace leeward::games
