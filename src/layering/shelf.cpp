#include "layering/shelf.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <mutex>

#include "assets/assets.hpp"
#include "core/bad_input.hpp"
#include "document/toml.hpp"
#include "text/names.hpp"

namespace leeward::layering {
namespace {

using document::Node;

constexpr std::array<std::string_view, 3> kind_names{"scenario", "ruleset", "map"};
constexpr std::string_view toml_suffix = ".toml";

std::string_view kind_name(FileKind kind) { return kind_names[static_cast<std::size_t>(kind)]; }

std::string built_in_path(const Shelf& shelf, FileKind kind, std::string_view name) {
  const std::vector<std::string> names = shelf.names(kind);
  return fmt::format("{}{}{}", shelf.folders[static_cast<std::size_t>(kind)],
                     names[text::index_of(kind_name(kind), name, names)], toml_suffix);
}

template <typename Read>
void take_keys(Node& file, std::initializer_list<std::string_view> keys, Read read) {
  Node taken{.origin = file.origin};
  for (const std::string_view key : keys) {
    if (const Node* member = file.find(key)) taken.children.push_back(*member);
    file.erase(key);
  }
  document::Reader reader(taken);
  read(reader);
  reader.finish();
}

// A file with no telling keys at all may be either kind.
bool shows_its_kind(const Shelf& shelf, const Node& file) {
  return file.find("kind") != nullptr || shelf.kind_of(file) == FileKind::Scenario ||
         shelf.has(FileKind::Ruleset, file.text_of("base")) || shelf.gives_rules(file);
}

}  // namespace

std::vector<std::string> Shelf::names(FileKind kind) const {
  const std::string_view folder = folders[static_cast<std::size_t>(kind)];
  std::vector<std::string> found;
  for (const assets::File& each : assets::data_files()) {
    if (folder.empty() || !each.path.starts_with(folder)) continue;
    const std::string_view name = each.path.substr(folder.size());
    found.emplace_back(name.substr(0, name.size() - toml_suffix.size()));
  }
  return found;
}

bool Shelf::has(FileKind kind, std::string_view name) const {
  const std::vector<std::string> known = names(kind);
  return std::any_of(known.begin(), known.end(), [&](const std::string& each) { return text::same_name(name, each); });
}

std::string_view Shelf::text(FileKind kind, std::string_view name) const {
  return assets::find(assets::data_files(), built_in_path(*this, kind, name)).value_or("");
}

Node Shelf::file(FileKind kind, std::string_view name) const {
  // Most are built on again and again, and a copy costs a fraction of a reading.
  static std::mutex mutex;
  static std::map<std::string, Node> read;
  const std::string path = built_in_path(*this, kind, name);
  const std::scoped_lock lock(mutex);
  const auto found = read.find(path);
  return found != read.end() ? found->second : read.emplace(path, document::built_in_toml(path)).first->second;
}

Node Shelf::chosen_file(const document::Field& name, const document::Field& upload, FileKind kind,
                        const std::string& otherwise) const {
  return upload ? uploaded_file(upload) : file(kind, name ? name.line() : otherwise);
}

FileKind Shelf::kind_of(const Node& file) const {
  for (const FileKind kind : {FileKind::Scenario, FileKind::Ruleset, FileKind::Map}) {
    if (text::same_name(file.text_of("kind"), kind_name(kind))) return kind;
  }
  for (const std::string_view key : scenario_keys) {
    if (file.find(key)) return FileKind::Scenario;
  }
  return has(FileKind::Scenario, file.text_of("base")) ? FileKind::Scenario : FileKind::Ruleset;
}

bool Shelf::gives_rules(const Node& file) const {
  const Node standard = this->file(FileKind::Ruleset, "standard");
  constexpr std::array<std::string_view, 5> headings{"format", "game", "kind", "title", "summary"};
  return std::any_of(file.children.begin(), file.children.end(), [&](const Node& member) {
    return std::count(headings.begin(), headings.end(), member.key) == 0 && standard.find(member.key) != nullptr;
  });
}

void Shelf::take_header(Node& file, FileKind expected) const {
  if (const FileKind kind = kind_of(file); kind != expected && shows_its_kind(*this, file)) {
    throw BadInput(
        fmt::format("{}: this is a {}, and a {} is wanted here", file.origin, kind_name(kind), kind_name(expected)));
  }
  take_keys(file, {"format", "kind"}, [&](document::Reader& reader) {
    if (reader["kind"]) reader["kind"].one_of("kind", {kind_names.begin(), kind_names.end()});
    if (!reader["format"]) return;
    if (const int format = reader["format"].integer(1, 1'000'000); format > file_format) {
      reader["format"].fault(
          fmt::format("format {} needs a newer Leeward; this one reads format {}", format, file_format));
    }
  });
}

std::string Shelf::take_name(Node& file, std::string_view key, FileKind kind) const {
  std::string name;
  take_keys(file, {key}, [&](document::Reader& reader) {
    const std::vector<std::string> known = names(kind);
    if (reader[key]) name = known[reader[key].one_of(kind_name(kind), known)];
  });
  return name;
}

Node Shelf::flatten_ruleset(Node file) const {
  take_header(file, FileKind::Ruleset);
  title_after_file(file);
  const std::string base_name = take_name(file, "base", FileKind::Ruleset);
  Node base = this->file(FileKind::Ruleset, base_name.empty() ? "standard" : base_name);
  if (base.find("base")) {
    base = flatten_ruleset(std::move(base));
  } else {
    take_header(base, FileKind::Ruleset);
  }
  document::overlay(base, file);
  return base;
}

Node uploaded_file(const document::Field& upload) {
  const Node* contents = upload["text"].unchecked();
  const std::string source = upload["name"].line(limits::prose_length);
  if (!contents || !contents->value.is_string()) throw BadInput("a file needs its name and its text");
  return document::parse_toml(contents->value.get<std::string>(), source.empty() ? "the file" : source);
}

std::size_t take_game(Node& file, const std::vector<std::string>& games) {
  std::size_t game = 0;
  take_keys(file, {"game"}, [&](document::Reader& reader) {
    if (reader["game"]) game = reader["game"].one_of("game", games);
  });
  return game;
}

void title_after_file(Node& file) {
  if (file.find("title")) return;
  std::string stem = file.origin.substr(0, file.origin.rfind(':'));
  stem.erase(0, stem.find_last_of("/\\") + 1);
  stem = stem.substr(0, stem.rfind('.'));
  const bool usable = !text::fold(stem).empty() && stem.size() <= limits::name_length;
  file.set(document::from_json(usable ? stem : "Untitled", file.origin, "title"));
  if (!file.find("summary")) file.set(document::from_json("", file.origin, "summary"));
}

}  // namespace leeward::layering
