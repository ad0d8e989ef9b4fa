// Rulesets altered at random, as a user's request would alter them.
#pragma once

#include <array>

#include "campaign/plan.hpp"
#include "core/generator.hpp"
#include "gazetteer/find.hpp"
#include "sample.hpp"
#include "scenario/setup.hpp"

namespace leeward::analysis::test {

inline Json random_house_rules(Generator& generator) {
  const auto between = [&](int least, int most) { return least + static_cast<int>(generator.below(most - least + 1)); };
  const auto faces = [&](int least, int most) {
    Json table = Json::array();
    while (table.size() < campaign::die_faces) table.push_back(between(least, most));
    return table;
  };
  Json rules;
  rules["food.weeks"] = faces(1, 8);
  for (const char* sea : {"south", "west", "scotland"}) rules[std::string("crossing_") + sea + ".weeks"] = faces(0, 4);
  rules["drift_distance.miles"] = faces(1, 80);
  for (const char* modifier : {"target_near_london", "lone_landing", "landing_near_london"}) {
    rules[std::string("modifiers.") + modifier] = between(-2, 1);
  }
  rules["miles.near_london"] = between(0, 150);
  rules["miles.port"] = between(0, 10);
  rules["units_per_squadron"] = between(1, 3);
  rules["bonus_cap"] = between(0, 3);
  rules["rolls_per_turn"] = between(0, 1) * 6;
  rules["natural_one_fails"] = between(0, 1) == 1;
  return rules;
}

inline campaign::Plan plan_to(const campaign::Scenario& scenario, const char* place) {
  const campaign::State start(scenario);
  return usual_plan(start, 0, gazetteer::landing_at(start, gazetteer::find_spot(scenario.map, place)));
}

}  // namespace leeward::analysis::test
