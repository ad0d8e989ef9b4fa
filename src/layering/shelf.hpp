// Scenario and ruleset files build on one another, and on a game's built-in ones, in the same way in every game.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "document/reader.hpp"

namespace leeward::layering {

inline constexpr int file_format = 1;

enum class FileKind : std::uint8_t { Scenario, Ruleset, Map };

// One game's built-in files.
struct Shelf {
  // Under data/, for each kind. Empty for a kind that the game lacks.
  std::array<std::string_view, 3> folders;
  // Any of these shows a file to be a scenario.
  std::span<const std::string_view> scenario_keys;

  // In alphabetical order.
  std::vector<std::string> names(FileKind kind) const;
  bool has(FileKind kind, std::string_view name) const;
  std::string_view text(FileKind kind, std::string_view name) const;
  document::Node file(FileKind kind, std::string_view name) const;
  // The upload if there is one, or else the built-in file that is named.
  document::Node chosen_file(const document::Field& name, const document::Field& upload, FileKind kind,
                             const std::string& otherwise) const;

  // What a file says it is, or else what its keys show it to be.
  FileKind kind_of(const document::Node& file) const;
  // Whether it has a key, other than a heading, that the standard ruleset has.
  bool gives_rules(const document::Node& file) const;

  // These check the keys that steer the layering and take them out, so that what is left is plain content.
  void take_header(document::Node& file, FileKind expected) const;
  // Empty if the key is missing.
  std::string take_name(document::Node& file, std::string_view key, FileKind kind) const;

  document::Node flatten_ruleset(document::Node file) const;
};

// A file from a request: its `name` and its `text`.
document::Node uploaded_file(const document::Field& upload);

// The index of the game that a file says it is for. The first if it does not say.
std::size_t take_game(document::Node& file, const std::vector<std::string>& games);

// A file that gives no title must not pass for the one that it builds on.
void title_after_file(document::Node& file);

}  // namespace leeward::layering
