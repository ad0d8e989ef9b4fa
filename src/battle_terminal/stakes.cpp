#include "battle_terminal/stakes.hpp"

#include <fmt/format.h>

#include <filesystem>
#include <fstream>

#include "core/bad_input.hpp"
#include "text/names.hpp"
#include "text/prose.hpp"

namespace leeward::battle_terminal {
namespace {

std::string result_in(const Json& row) {
  const std::string effect = words(row, "effect");
  return words(row, "result") + (effect.empty() ? "" : fmt::format(" ({})", effect));
}

std::string clauses_as_text(const std::string& scoring, const Json& rows) {
  std::string out = scoring + "\n";
  for (const Json& row : rows) out += fmt::format("  {}: {}\n", words(row, "terms"), result_in(row));
  return out;
}

}  // namespace

std::string offer_as_text(const Json& contact) {
  const Json& battle = contact.at("battle");
  const Json& forces = battle.at("forces");
  return fmt::format("{}, in {}. {}\n  France: {}.\n  Britain: {}.\n{}", words(battle, "title"),
                     text::counted(battle.at("bounds"), "bound"), words(battle, "summary"), words(forces, "french"),
                     words(forces, "british"), clauses_as_text(words(battle, "terms"), contact.at("rows")));
}

std::string terms_as_text(const Json& fight) {
  return clauses_as_text(words(fight, "terms"), fight.at("rows")) + standing_as_text(fight);
}

std::string standing_as_text(const Json& fight) {
  const Json& standing = fight.at("standing");
  return fmt::format("{} As things stand: {}.\n", words(standing, "sum"),
                     words(fight.at("rows").at(standing.at("row").get<std::size_t>()), "result"));
}

std::string aftermath_as_text(const Json& fight) {
  const Json& aftermath = fight.at("aftermath");
  return fmt::format("\n== The battle is over ==\n{}\nIn the campaign: {}.\n", words(aftermath, "account"),
                     result_in(fight.at("rows").at(aftermath.at("row").get<std::size_t>())));
}

std::optional<std::string> words_after(std::string_view start, const std::string& answer) {
  if (text::fold(answer.substr(0, start.size())) != start) return std::nullopt;
  if (answer.size() == start.size()) return "";
  if (answer[start.size()] != ' ') return std::nullopt;
  return answer.substr(start.size() + 1);
}

std::string export_battle(const session::Playable& game, std::string path) {
  const Json file = game.locate({{"export", true}});
  if (path.empty()) path = words(file, "name");
  std::error_code ignored;
  if (std::filesystem::exists(path, ignored))
    throw BadInput(fmt::format("{}: it exists already, so give another name, as in \"export mine.toml\"", path));
  if (!(std::ofstream(path, std::ios::binary) << words(file, "text") << std::flush))
    throw BadInput(fmt::format("{}: it cannot be written", path));
  return fmt::format("The battle is written to {}.\n", path);
}

}  // namespace leeward::battle_terminal
