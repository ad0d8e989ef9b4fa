// The campaign's files build on one another. These flatten them into documents that stand alone.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "layering/shelf.hpp"

namespace leeward::scenario {

using layering::file_format;
using layering::FileKind;

extern const layering::Shelf shelf;

// In alphabetical order.
inline std::vector<std::string> built_in_names(FileKind kind) { return shelf.names(kind); }
inline document::Node built_in(FileKind kind, std::string_view name) { return shelf.file(kind, name); }

struct BuiltInFile {
  std::string name;
  std::string_view text;
};
// Of any kind.
BuiltInFile find_built_in(std::string_view name);

inline FileKind kind_of(const document::Node& file) { return shelf.kind_of(file); }

inline document::Node flatten_ruleset(document::Node file) { return shelf.flatten_ruleset(std::move(file)); }

struct FlatScenario {
  document::Node scenario;  // With its map.
  std::string ruleset;
  document::Node house_rules;
};
FlatScenario flatten_scenario(document::Node file);

}  // namespace leeward::scenario
