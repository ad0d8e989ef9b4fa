#include "battle_scenario/write_toml.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "battle_scenario/layers.hpp"
#include "text/prose.hpp"

namespace leeward::battle_scenario {
namespace {

// Any other key follows these, in alphabetical order.
constexpr auto reading_order = std::to_array<std::string_view>(
    {"format", "game",          "name",       "kind",     "title",     "summary", "history",   "attacker",
     "bounds", "points_to_win", "table",      "width",    "commander", "towns",   "french",    "british",
     "hills",  "woods",         "streams",    "roads",    "scenery",   "side",    "brigadier", "at",
     "in",     "levels",        "battalions", "brigades", "sheets"});

std::vector<std::string> keys_in_order(const Json& table) {
  std::vector<std::string> keys;
  for (const std::string_view key : reading_order) {
    if (table.contains(key)) keys.emplace_back(key);
  }
  for (const auto& member : table.items()) {
    if (std::find(keys.begin(), keys.end(), member.key()) == keys.end()) keys.push_back(member.key());
  }
  return keys;
}

// JSON's escapes are all TOML's too.
std::string toml_key(const std::string& key) {
  const bool bare = !key.empty() && key.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_") == std::string::npos;
  return bare ? key : Json(key).dump();
}

std::string on_one_line(const Json& value) {
  std::vector<std::string> parts;
  if (value.is_array()) {
    for (const Json& item : value) parts.push_back(on_one_line(item));
    return fmt::format("[{}]", text::joined(parts, ", "));
  }
  if (!value.is_object()) return value.dump();
  for (const std::string& key : keys_in_order(value))
    parts.push_back(fmt::format("{} = {}", toml_key(key), on_one_line(value[key])));
  return fmt::format("{{ {} }}", text::joined(parts, ", "));
}

bool lists_tables(const Json& value) {
  return value.is_array() && !value.empty() &&
         std::all_of(value.begin(), value.end(), [](const Json& item) { return item.is_object(); });
}

std::string with_its_line_breaks(const std::string& prose) {
  const std::string fence(3, '"');
  std::string written = fence;
  for (std::size_t start = 0; start <= prose.size();) {
    const std::size_t end = std::min(prose.find('\n', start), prose.size());
    const std::string quoted = Json(prose.substr(start, end - start)).dump();
    written += "\n" + quoted.substr(1, quoted.size() - 2);
    start = end + 1;
  }
  return written + fence;
}

std::string assignment(const std::string& key, const Json& value) {
  if (value.is_string() && value.get_ref<const std::string&>().find('\n') != std::string::npos)
    return fmt::format("{} = {}\n", toml_key(key), with_its_line_breaks(value));
  if (!lists_tables(value) || value.size() == 1) return fmt::format("{} = {}\n", toml_key(key), on_one_line(value));
  std::string lines = toml_key(key) + " = [\n";
  for (const Json& item : value) lines += fmt::format("  {},\n", on_one_line(item));
  return lines + "]\n";
}

std::string section(const std::string& heading, const Json& table) {
  std::string lines = fmt::format("\n{}\n", heading);
  for (const std::string& key : keys_in_order(table)) lines += assignment(key, table[key]);
  return lines;
}

}  // namespace

std::string write_toml(Json scenario) {
  scenario.update({{"format", layering::file_format}, {"game", game_key}, {"kind", "scenario"}});
  std::string head = "# Places are [east, north], in inches from the table's south-west corner.\n";
  std::string sections;
  for (const std::string& key : keys_in_order(scenario)) {
    const Json& value = scenario[key];
    if (value.is_object() && key != "table") {
      sections += section(fmt::format("[{}]", toml_key(key)), value);
    } else if (lists_tables(value) && key != "towns") {
      for (const Json& item : value) sections += section(fmt::format("[[{}]]", toml_key(key)), item);
    } else {
      head += assignment(key, value);
    }
  }
  return head + sections;
}

}  // namespace leeward::battle_scenario
