// A game as it is stored: all of its scenario and rules, and every step with the dice as they fell.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/actor.hpp"
#include "document/json.hpp"
#include "document/reader.hpp"
#include "secrets/sealed_dice.hpp"
#include "session/thought.hpp"

namespace leeward::session {

inline constexpr int record_format = 1;
inline constexpr int sealed_dice_format = 1;
inline constexpr std::string_view human = "human";
inline constexpr std::string_view nobody = "none";

// NOLINTNEXTLINE(bugprone-exception-escape): a null Json is built without throwing.
struct Record {
  std::string game;
  Json setup;
  std::array<std::string, 2> players;
  bool manual_dice = false;
  std::uint64_t seed = 0;
  std::vector<Json> steps;
  Budget budget{};
  // If there are any, every roll and the computer's choices come from these, and so does the seed.
  std::optional<secrets::SealedDice> sealed_dice{};

  const std::string& player(Side side) const { return players[static_cast<std::size_t>(side)]; }
  bool is_human(Side side) const { return player(side) == human; }
  Json players_json() const { return {{"french", player(Side::French)}, {"british", player(Side::British)}}; }
  const char* dice_key() const { return manual_dice ? "manual" : "seeded"; }
};

// All of a record but its steps.
Json header_of(const Record& record);
Record record_from_header(const Json& header, const std::string& source);

bool read_manual_dice(const document::Field& dice);
std::uint64_t read_seed(const document::Field& seed);
// {seconds} or {playouts}. A missing one is the usual one.
Budget read_budget(const document::Field& budget);
Json budget_json(Budget budget);

}  // namespace leeward::session
