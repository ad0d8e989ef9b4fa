// From what a player asks for (names, files and changed rules) to all that a battle's record must hold.
#pragma once

#include "battle/scenario.hpp"
#include "document/reader.hpp"

namespace leeward::battle_scenario {

struct Setup {
  document::Node scenario;
  document::Node rules;
};

// Reads `scenario`, `scenario_file`, `rules`, `rules_file` and `rule`. docs/http-api.md describes them.
Setup setup_from_request(const document::Field& request);

battle::Scenario compile(const Setup& setup);

// It gives every piece the place that `compiled` has for it, so a record does not rest on how armies are drawn up.
Json setup_to_json(const Setup& setup, const battle::Scenario& compiled);
Setup setup_from_json(const Json& json);

// For work that needs no record. An empty request gives Ampton under the standard rules.
battle::Scenario compile_request(const Json& request);

}  // namespace leeward::battle_scenario
