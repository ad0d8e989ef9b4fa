#pragma once

#include <gmock/gmock.h>

#include <algorithm>

#include "contact/calibration.hpp"
#include "contact/engagement.hpp"
#include "scenario/setup.hpp"

namespace leeward::contact {

inline constexpr std::array every_kind{Kind::Beach, Kind::Skirmish, Kind::Defence, Kind::Attack};

inline const campaign::Scenario& standard_campaign() {
  static const campaign::Scenario campaign = scenario::compile_request(Json::object());
  return campaign;
}

inline const Calibration& standard_fights() {
  static const Calibration calibration(standard_campaign());
  return calibration;
}

inline Case case_of(Kind kind, int units, int modifier, const Calibration& among = standard_fights()) {
  for (const Case& one : among.cases(kind)) {
    if (one.regulars + one.irregulars == units && one.least_modifier <= modifier && modifier <= one.most_modifier)
      return one;
  }
  throw std::logic_error("there is no such case");
}

// Two regular units and one of irregulars under Hoche, about to roll in a town's suburb.
inline campaign::State before_the_roll(campaign::Roll roll, const std::string& town,
                                       const campaign::Scenario& campaign = standard_campaign()) {
  campaign::State state(campaign);
  const auto& sites = campaign.map.sites;
  const auto site = std::find_if(sites.begin(), sites.end(), [&](const campaign::Site& s) { return s.name == town; });
  campaign::Force force;
  force.place = campaign.map.town(static_cast<campaign::SiteId>(site - sites.begin()));
  force.leader.general = 0;
  force.regulars = 2;
  force.irregulars = 1;
  state.acting = state.forces.push_back(force).id;
  state.stage = campaign::Stage::Roll;
  state.roll = roll;
  return state;
}

inline Situation met_in(const campaign::State& state) {
  const std::optional<Situation> situation = situation_of(state);
  if (!situation) throw std::logic_error("no fight is due");
  return *situation;
}

inline Situation attack_on(const std::string& town) { return met_in(before_the_roll(campaign::Roll::Attack, town)); }

inline battle::Scenario compiled(const Json& scenario) { return battle_scenario::compile(setup_of(scenario)); }

}  // namespace leeward::contact
