// One expedition, from the blockade to its reception.
#pragma once

#include <array>
#include <string_view>

#include "analysis/enumerate.hpp"
#include "campaign/state.hpp"

namespace leeward::analysis {

// How far troops get, in the order of play.
enum class Fate : std::uint8_t {
  Blockade,    // Back in port, or lost to the Royal Navy.
  Hunger,      // Too little food for the crossing.
  Storm,       // Driven home on arrival.
  Indecision,  // Would not land, or dithered until the food ran out.
  Beach,       // Landed, and was captured or surrendered.
  Inland,
};
inline constexpr std::array all_fates{Fate::Blockade,   Fate::Hunger, Fate::Storm,
                                      Fate::Indecision, Fate::Beach,  Fate::Inland};

constexpr std::string_view key_of(Fate fate) {
  constexpr std::array<std::string_view, all_fates.size()> keys{"blockade",   "hunger", "storm",
                                                                "indecision", "beach",  "inland"};
  return keys[static_cast<std::size_t>(fate)];
}

// They add up to 1.
struct Fates {
  std::array<Fraction, all_fates.size()> chances{};

  Fraction& operator[](Fate fate) { return chances[static_cast<std::size_t>(fate)]; }
  Fraction operator[](Fate fate) const { return chances[static_cast<std::size_t>(fate)]; }
};

struct VoyageOdds {
  Fraction any_landed;
  Fraction any_inland;
  Fraction mean_units_inland;
  Fates expedition;                // The fate of whichever squadron gets further.
  std::array<Fates, 2> squadrons;  // The commander's, then the second's.
};

// From a state in which France is to plan, with its held ports and ruined dockyards but no British units.
// Forces that are ashore already are not counted. The plan is legal.
VoyageOdds voyage_odds(const campaign::State& state, const campaign::Plan& plan);

// At the start of a game.
VoyageOdds voyage_odds(const campaign::Scenario& scenario, const campaign::Plan& plan);

}  // namespace leeward::analysis
