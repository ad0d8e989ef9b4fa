// The steps that fights add to a campaign, as JSON.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "contact_game/encounter.hpp"
#include "core/actor.hpp"
#include "document/json.hpp"

namespace leeward::contact_game {

enum class Way : std::uint8_t { TakeDie, Submit, Fight, ComputerFights, EnterResult, HandOver, CarryOn };

inline constexpr const char* usual_opponent = "steady";

// NOLINTNEXTLINE(bugprone-exception-escape): a null Json is built without throwing.
struct Ruling {
  Way way = Way::TakeDie;
  std::optional<std::size_t> row{};  // Of a result that is entered, or in a record of a battle's.
  BySide<std::string> named{};       // Opponents, for a battle. Empty where none is named.
  std::string heir{};                // Who a side is handed over to.
  Json battle{};                     // In a record, the battle that was fought.
};

// None if the action is not one of these. Throws BadInput if it is, and is badly made or there is no contact.
std::optional<Ruling> read_ruling(const Json& action, const Encounter* encounter);
Json write_ruling(const Ruling& ruling);

// Those who can be named.
Json opponents_json();

}  // namespace leeward::contact_game
