// A body of French troops, ashore or aboard ship.
#pragma once

#include <cstdint>

#include "campaign/scenario.hpp"

namespace leeward::campaign {

using ForceId = std::uint16_t;

enum class Post : std::uint8_t { Commander, Second };

struct Leader {
  GeneralId general = stand_in;
  Post post = Post::Commander;
  std::uint16_t landed = 0;  // Counts landings through the game. 0 until he first sets foot ashore.

  friend bool operator==(const Leader&, const Leader&) = default;
};

// Commanders come before seconds, and then the earlier landed.
bool senior_to(const Leader& one, const Leader& other);

inline Rating rating_of(const Leader& leader, const Scenario& scenario) {
  if (leader.general != stand_in) return scenario.generals[leader.general].rating;
  return leader.post == Post::Commander ? scenario.rules.stand_in_commander : scenario.rules.stand_in_second;
}

// What the last roll leaves open to a force on a mainland.
struct Options {
  bool defend = false;
  bool manoeuvre = false;
  bool attack = false;
  bool wait = false;

  friend bool operator==(const Options&, const Options&) = default;
};

inline constexpr Options free_choice{.defend = true, .manoeuvre = true, .attack = true};
inline constexpr Options defend_or_manoeuvre{.defend = true, .manoeuvre = true};

enum class Standing : std::uint8_t { OnBeach, NeedsFoothold, Active, Waiting };

// In rising order of promise, which is the order that merging relies on.
enum class Shipping : std::uint8_t { None, MaySeek, BeingSought, Ready };

struct Force {
  ForceId id = 0;
  Place place{};
  Leader leader{};
  std::uint32_t generals = 0;  // One bit for each named general who is with it.
  std::uint16_t raised = 0;    // The turn whose plan named its army.
  std::int16_t regulars = 0;
  std::int16_t irregulars = 0;
  std::int16_t momentum = 0;
  std::uint16_t rolls = 0;  // Defences, manoeuvres and attacks this turn.
  Standing standing = Standing::OnBeach;
  Options options = free_choice;
  Shipping shipping = Shipping::None;
  bool forced_out = false;
  bool tried_small_craft = false;

  int units() const { return regulars + irregulars; }
  friend bool operator==(const Force&, const Force&) = default;
};

// The higher momentum, the senior general and the narrower choice all stay.
Force merged(const Force& one, const Force& other);

}  // namespace leeward::campaign
