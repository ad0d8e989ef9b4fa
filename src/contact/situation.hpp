// A fight in the campaign, with all that a battle for it must know.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "campaign/state.hpp"

namespace leeward::contact {

enum class Kind : std::uint8_t { Beach, Skirmish, Defence, Attack };
enum class Ground : std::uint8_t { Beach, Village, Town, Port, Quarter };

// A row of the roll that the battle replaces.
struct Stake {
  int score = 1;  // The highest that gives it, so the row is rules.table(roll)[score - 1].
  campaign::Row row{};
  int faces = 0;  // How many faces of the die give it.
};

// The beach has no roll. These stand for its scores.
inline constexpr int saved_on_the_beach = campaign::die_faces;
inline constexpr int taken_on_the_beach = 1;

struct Situation {
  Kind kind = Kind::Attack;
  Ground ground = Ground::Town;
  std::string place;    // "Bristol", "the City", "5 miles SE of Edinburgh".
  std::string town;     // The nearest, which lends its name to the garrison.
  std::string country;  // That town's, as the map gives it.
  int regulars = 0;
  int irregulars = 0;
  std::string general;  // Empty for a stand-in.
  campaign::Rating rating{};
  int momentum = 0;
  int british_units = 0;
  int modifier = 0;
  std::vector<Stake> stakes;  // The highest scores first, as the roll's table is shown.
};

// The force that is acting, when the roll that is due is a skirmish, a defence or an attack.
std::optional<Situation> situation_of(const campaign::State& state);

// The force that is acting, about to be captured on the beach. The state's stage and roll are not read.
Situation situation_on_the_beach(const campaign::State& state);

std::vector<Stake> stakes_of(const campaign::PendingRoll& pending, const campaign::Rules& rules);
std::vector<Stake> stakes_on_the_beach();

}  // namespace leeward::contact
