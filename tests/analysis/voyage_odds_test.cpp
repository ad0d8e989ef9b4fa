// tests/campaign/reference_odds_test.cpp has the figures that a separate program worked out.
#include "analysis/voyage_odds.hpp"

#include <gtest/gtest.h>

#include <numeric>

#include "analysis/house_rules.hpp"

namespace leeward::analysis::test {
namespace {

const campaign::Scenario& invasion() {
  static const campaign::Scenario scenario = scenario::compile_request(Json::object());
  return scenario;
}

// Every way followed singly, with no notion of which states are alike.
VoyageOdds by_every_way(const campaign::Scenario& scenario, const campaign::Plan& plan) {
  campaign::State start(scenario);
  start.apply(plan);
  VoyageOdds odds;
  const auto count = [&](const campaign::State& state, Fraction chance) {
    const auto& squadrons = state.voyage.squadrons;
    const auto landed = [&](int index) { return squadrons[index].passage == campaign::Passage::Landed; };
    if (landed(0) || landed(1)) odds.any_landed += chance;
    if (!state.forces.empty()) odds.any_inland += chance;
    for (const campaign::Force& force : state.forces) odds.mean_units_inland += chance * Fraction::of(force.units(), 1);
  };
  enumerate(start, [](const campaign::State& state) { return state.roll == campaign::Roll::Shipping; }, count);
  return odds;
}

TEST(VoyageOdds, EachSquadronsFateFollowsFromTheTables) {
  const VoyageOdds odds = voyage_odds(invasion(), plan_to(invasion(), "the Lizard"));
  EXPECT_EQ(odds.expedition[Fate::Blockade], Fraction::of(1, 6));
  // Two in three get out. Of 36 throws of food and crossing, 4 go hungry. One in six of the rest is driven home.
  for (const Fates& squadron : odds.squadrons) {
    EXPECT_EQ(squadron[Fate::Blockade], Fraction::of(1, 3));
    EXPECT_EQ(squadron[Fate::Hunger], Fraction::of(2, 3) * Fraction::of(4, 36));
    EXPECT_EQ(squadron[Fate::Storm], Fraction::of(2, 3) * Fraction::of(32, 36) * Fraction::of(1, 6));
  }
  EXPECT_GT(odds.squadrons[1][Fate::Indecision].value(), odds.squadrons[0][Fate::Indecision].value());
}

TEST(VoyageOdds, TheFatesAddUpToOne) {
  for (const char* place : {"Dover", "Cowes", "Edinburgh"}) {
    const VoyageOdds odds = voyage_odds(invasion(), plan_to(invasion(), place));
    for (const Fates& fates : {odds.expedition, odds.squadrons[0], odds.squadrons[1]}) {
      EXPECT_EQ(std::accumulate(fates.chances.begin(), fates.chances.end(), Fraction()), (Fraction{1, 1})) << place;
    }
  }
}

TEST(VoyageOdds, MergingLikeStatesChangesNoFraction) {
  Generator generator(1, Stream::Dice, 0);
  for (const char* place : {"Cowes", "Hastings", "Edinburgh"}) {
    Json rules = random_house_rules(generator);
    // Few different figures, or there would be millions of ways.
    rules["food.weeks"] = {2, 2, 2, 2, 2, 4};
    rules["drift_distance.miles"] = {10, 10, 10, 10, 10, sanitized ? 10 : 60};
    const campaign::Scenario scenario = scenario::compile_request({{"rule", rules}});
    const VoyageOdds merged = voyage_odds(scenario, plan_to(scenario, place));
    const VoyageOdds single = by_every_way(scenario, plan_to(scenario, place));
    EXPECT_EQ(merged.any_landed, single.any_landed) << place;
    EXPECT_EQ(merged.any_inland, single.any_inland) << place;
    EXPECT_EQ(merged.mean_units_inland, single.mean_units_inland) << place;
    if (sanitized) break;
  }
}

TEST(VoyageOdds, RuinedDockyardsAndAHeldPortLeaveOnlyHunger) {
  const campaign::Scenario scenario = scenario::compile_request(Json::object(), true);
  const campaign::SiteId port = gazetteer::find_town(scenario.map, "Plymouth");
  campaign::State state(scenario);
  state.ever_struck = scenario.map.dockyards;
  state.held.set(port);
  state.forces.push_back({.id = ++state.forces_raised, .place = scenario.map.town(port), .regulars = 5});
  const VoyageOdds odds = voyage_odds(state, usual_plan(state, 0, scenario.map.sites[port].harbour));
  EXPECT_EQ(odds.squadrons[0][Fate::Hunger], Fraction::of(4, 36));
  EXPECT_EQ(odds.squadrons[1][Fate::Inland], Fraction::of(32, 36));
  EXPECT_EQ(odds.mean_units_inland, Fraction::of(64, 36));
}

}  // namespace
}  // namespace leeward::analysis::test
