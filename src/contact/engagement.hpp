// A campaign's fight as a battle. docs/contact-battles.md tells how it is drawn up and judged.
#pragma once

#include <cstdint>
#include <string>

#include "battle_scenario/setup.hpp"
#include "contact/situation.hpp"
#include "contact/terms.hpp"

namespace leeward::contact {

// NOLINTNEXTLINE(bugprone-exception-escape): a null Json is built without throwing.
struct Engagement {
  Json scenario;  // An ordinary battle scenario, under the standard battle rules.
  Terms terms;
};

// The same on every platform. It plays the battle a few hundred times to set the terms, so keep what it gives.
Engagement draw_up(const Situation& situation, std::uint64_t variety);

// For battle_scenario::compile and setup_to_json.
battle_scenario::Setup setup_of(const Json& scenario);

// A file that `leeward check` and `leeward play` accept, and a name for it: "the-attack-on-bristol.toml".
std::string scenario_text(const Json& scenario);
std::string file_name_of(const Json& scenario);

Json terms_to_json(const Terms& terms);
// Throws BadInput unless they fit this battle and this roll.
Terms terms_from_json(const Json& json, const battle::Scenario& battle, const std::vector<Stake>& stakes);

// "Hold Bristol and score 42 or more", and for the last, "Anything less".
std::string condition_of(const Terms& terms, std::size_t clause);
// "Taken in triumph"
std::string result_of(Kind kind, const campaign::Row& row);
// "Taken in triumph, +2 units, +1 momentum"
std::string outcome_of(const Situation& situation, int score);
// "France scores the points of each place that it holds at the end, 2 for each hit on the enemy, ..."
std::string scoring_of(const Terms& terms);
// "France holds Bristol, and scores 37: +20 for places, +28 for 14 hits given and −11 for 11 hits taken."
std::string standing_in_words(const Terms& terms, const Standing& standing);
// "4 battalions (16 stands): 2 of regulars and 2 of irregulars, with a battery"
std::string forces_of(const battle::Scenario& battle, Side side);

}  // namespace leeward::contact
