#include "scenario/layers.hpp"

#include <array>

#include "layering/house_rules.hpp"
#include "text/names.hpp"

namespace leeward::scenario {
namespace {

using document::Node;

constexpr auto scenario_keys =
    std::to_array<std::string_view>({"game", "start", "rules", "map", "commander", "second", "generals", "opening",
                                     "ideas", "history", "house_rules", "sites", "french_ports", "landmarks"});

// With no `base`, a file's own lists stand whole, and only what it leaves out comes from the open campaign.
Node stack_scenario(Node file) {
  shelf.take_header(file, FileKind::Scenario);
  layering::title_after_file(file);
  const std::string base_name = shelf.take_name(file, "base", FileKind::Scenario);
  Node base = built_in(FileKind::Scenario, base_name.empty() ? "invasion" : base_name);
  if (base_name.empty()) {
    shelf.take_header(base, FileKind::Scenario);
    for (Node& member : file.children) base.set(std::move(member));
  } else {
    base = stack_scenario(std::move(base));
    document::overlay(base, file);
  }
  return base;
}

}  // namespace

constinit const layering::Shelf shelf{{"scenarios/", "rules/", "maps/"}, scenario_keys};

BuiltInFile find_built_in(std::string_view name) {
  std::vector<std::string> names;
  std::vector<FileKind> kinds;
  for (const FileKind kind : {FileKind::Scenario, FileKind::Ruleset, FileKind::Map}) {
    for (std::string& each : built_in_names(kind)) names.push_back(std::move(each));
    kinds.resize(names.size(), kind);
  }
  const std::size_t found = text::index_of("scenario", name, names);
  return {names[found], shelf.text(kinds[found], names[found])};
}

FlatScenario flatten_scenario(Node file) {
  // A map by itself is played as the open campaign, less the ideas that name places on the usual map.
  const bool own_map = kind_of(file) == FileKind::Map;
  Node stacked = stack_scenario(own_map ? built_in(FileKind::Scenario, "invasion") : file);
  if (own_map) stacked.erase("ideas");
  layering::take_game(stacked, {"campaign"});

  FlatScenario flat;
  flat.ruleset = shelf.take_name(stacked, "rules", FileKind::Ruleset);
  flat.house_rules = layering::take_house_rules(stacked);

  const std::string map = shelf.take_name(stacked, "map", FileKind::Map);
  flat.scenario = own_map ? std::move(file) : built_in(FileKind::Map, map);
  shelf.take_header(flat.scenario, FileKind::Map);
  document::overlay(flat.scenario, stacked);
  return flat;
}

}  // namespace leeward::scenario
