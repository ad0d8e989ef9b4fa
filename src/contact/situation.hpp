// A fight in the campaign, with all that a battle for it must know.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "campaign/contact.hpp"

namespace leeward::contact {

enum class Kind : std::uint8_t { Beach, Skirmish, Defence, Attack };
enum class Ground : std::uint8_t { Beach, Village, Town, Port, Quarter };

constexpr const char* key_of(Kind kind) {
  return std::array{"beach", "skirmish", "defence", "attack"}[static_cast<std::size_t>(kind)];
}

// On the beach, the roll that led to the fight.
constexpr campaign::Roll roll_of(Kind kind) {
  using campaign::Roll;
  return std::array{Roll::Reception, Roll::Skirmish, Roll::Defend, Roll::Attack}[static_cast<std::size_t>(kind)];
}

// A row of the roll that the battle replaces.
struct Stake {
  int score = 1;  // The highest that gives it, so the row is rules.table(roll)[score - 1].
  campaign::Row row{};
  int faces = 0;  // How many faces of the die give it.

  double chance() const { return static_cast<double>(faces) / campaign::die_faces; }
};

// The beach has no roll, so its rows have no faces. These stand for its scores.
inline constexpr int saved_on_the_beach = campaign::die_faces;
inline constexpr int taken_on_the_beach = 1;

struct Situation {
  Kind kind = Kind::Attack;
  Ground ground = Ground::Town;
  std::string place;    // "Bristol", "the City", "5 miles SE of Edinburgh".
  std::string where;    // "at Bristol", "in Bantry Bay".
  std::string town;     // The nearest, which lends its name to the garrison.
  std::string country;  // That town's, as the map gives it.
  int regulars = 0;
  int irregulars = 0;
  std::string general;  // Empty for a stand-in.
  campaign::Rating rating{};
  int momentum = 0;
  int british_units = 0;
  int modifier = 0;
  std::vector<Stake> stakes;  // In the order of campaign::rows_of.
};

// The force that is acting, when the roll that is due is a skirmish, a defence or an attack.
std::optional<Situation> situation_of(const campaign::State& state);

// The force that is acting, about to be captured on the beach. The state's stage and roll are not read.
Situation situation_on_the_beach(const campaign::State& state);

std::vector<Stake> stakes_of(const campaign::PendingRoll& pending, const campaign::Rules& rules);
std::vector<Stake> stakes_on_the_beach();

// The index of the stake that a score gives, which is the row for campaign::settle.
std::size_t row_of(const std::vector<Stake>& stakes, int score);

}  // namespace leeward::contact
