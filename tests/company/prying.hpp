// For tests of two games that differ only in a secret.
#pragma once

#include <gtest/gtest.h>

#include "company/party.hpp"

namespace leeward::parties {

// None of these is a legal decision for Britain, and some would be for France.
inline std::vector<Json> prying_actions() {
  std::vector<Json> actions{
      plan_to_land("Fishguard"), proposing(plan_to_land("Fishguard")), Json(), {{"do", "deploy"}, {"at", "Brest"}}};
  for (const char* verb : {"roll", "stay_home", "withdraw", "agree", "resume", "carry_on", "take_die", "shout"})
    actions.push_back({{"do", verb}});
  for (const int route : {0, 9}) actions.push_back({{"do", "route"}, {"route", route}});
  for (const Json& unit : {Json("30th Line"), Json("30th Lin"), Json(20)}) {
    actions.push_back({{"do", "order"}, {"units", Json::array({unit})}, {"order", "at_target"}, {"target", unit}});
    actions.push_back({{"do", "move"}, {"moves", Json::array({{{"piece", unit}, {"facing", 1}}})}});
  }
  return actions;
}

inline std::vector<Json> prying_questions() {
  return {Json{{"peek", true}}, Json{{"fit", {{"piece", "30th Line"}, {"facing", 1}}}},
          Json{{"action", {{"do", "plan"}}}, {"text", "Dover"}},
          Json{{"action", {{"do", "deploy"}}}, {"text", "Dover"}}};
}

inline Json secret_plan(Generator& luck) {
  Json plan = plan_to_land(luck.pick(std::array{"Bantry Bay", "Pevensey Bay", "Fishguard", "Killala", "Aberdeen"}),
                           luck.pick(std::array{"Brest", "Dieppe"}));
  plan["outline"] = std::string(luck.below(30), 'x');
  if (luck.below(2) == 0) plan.update({{"commander", "Grouchy"}, {"second", "Hoche"}});
  return plan;
}

inline bool plan_is_out(const Json& british_view) {
  return british_view.at("chronicle").dump().find("The secret is out") != std::string::npos;
}

// It shows only the neighbourhood of the first difference.
inline void expect_same_bytes(const std::string& first, const std::string& second) {
  const auto differs = std::mismatch(first.begin(), first.end(), second.begin(), second.end()).first;
  const auto at = static_cast<std::size_t>(differs - first.begin());
  const std::size_t from = at - std::min<std::size_t>(at, 200);
  EXPECT_EQ(first.substr(from, 400), second.substr(from, 400));
}

}  // namespace leeward::parties
