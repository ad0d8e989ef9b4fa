#include "contact_game/ruling.hpp"

#include <algorithm>
#include <array>

#include "battle_game/commander.hpp"
#include "core/bad_input.hpp"
#include "document/reader.hpp"
#include "text/names.hpp"
#include "text/prose.hpp"

namespace leeward::contact_game {
namespace {

// In the order of Way.
constexpr std::array<std::string_view, 7> way_keys{"take_die",     "submit",    "fight",   "computer_fights",
                                                   "enter_result", "hand_over", "carry_on"};

std::optional<Way> way_of(const Json& action) {
  if (!action.is_object() || !action.contains("do") || !action.at("do").is_string()) return std::nullopt;
  const std::string verb = document::normal_key(action.at("do").get<std::string>());
  const auto index = static_cast<std::size_t>(std::find(way_keys.begin(), way_keys.end(), verb) - way_keys.begin());
  if (index == way_keys.size()) return std::nullopt;
  return static_cast<Way>(index);
}

std::string opponent_in(const document::Field& field) {
  if (!field) return {};
  const std::vector<std::string> names = text::names_of(battle_game::opponents());
  return names[field.one_of("opponent", names)];
}

}  // namespace

std::optional<Ruling> read_ruling(const Json& action, const Encounter* encounter) {
  const std::optional<Way> way = way_of(action);
  if (!way) return std::nullopt;
  if (encounter == nullptr) throw BadInput("there is no fight to settle just now");
  Ruling ruling{*way};
  Json rest = action;
  rest.erase("do");
  const bool starts_battle = way == Way::Fight || way == Way::ComputerFights;
  if (starts_battle && rest.contains("battle")) {
    ruling.battle = std::move(rest["battle"]);
    rest.erase("battle");
  }

  const document::Node tree = document::from_json(rest, "");
  document::Reader reader(tree);
  if (starts_battle) ruling.named.british = opponent_in(reader["opponent"]);
  if (way == Way::ComputerFights) ruling.named.french = opponent_in(reader["french"]);
  if (way == Way::HandOver) ruling.heir = opponent_in(reader["to"]);
  if (way == Way::EnterResult || (way == Way::CarryOn && reader["row"]))
    ruling.row = static_cast<std::size_t>(reader["row"].integer(0, static_cast<int>(encounter->row_count()) - 1));
  reader.finish();
  return ruling;
}

Json write_ruling(const Ruling& ruling) {
  Json json{{"do", way_keys[static_cast<std::size_t>(ruling.way)]}};
  if (ruling.row) json["row"] = *ruling.row;
  if (!ruling.named.british.empty()) json["opponent"] = ruling.named.british;
  if (!ruling.named.french.empty()) json["french"] = ruling.named.french;
  if (!ruling.heir.empty()) json["to"] = ruling.heir;
  if (!ruling.battle.is_null()) json["battle"] = ruling.battle;
  return json;
}

Json opponents_json() {
  Json cards = Json::array();
  for (const auto& opponent : battle_game::opponents())
    cards.push_back({{"name", opponent.name},
                     {"title", text::capitalised(std::string(opponent.name))},
                     {"summary", opponent.summary}});
  return cards;
}

}  // namespace leeward::contact_game
