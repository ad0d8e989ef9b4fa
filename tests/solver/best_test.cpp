#include <gtest/gtest.h>

#include <set>

#include "ai/opponents.hpp"
#include "campaign/british.hpp"
#include "campaign/plan.hpp"
#include "campaign/ports.hpp"
#include "solver/rehearsal.hpp"
#include "solver/trials.hpp"

namespace leeward::solver::test {
namespace {

using campaign::Stage;

struct Solved {
  Solved(const std::string& request, bool british_side)
      : scenario(scenario_of(request, british_side)), solution(scenario) {}

  Scenario scenario;
  Solution solution;
};

const Solved& unopposed() {
  static const Solved solved(R"({"rule":{"turns":5}})", false);
  return solved;
}

const Solved& opposed() {
  static const Solved solved(R"({"rule":{"turns":2,"zone_cap":2,"most_momentum":5}})", true);
  return solved;
}

// Both squadrons are out, and Britain is to deploy.
State bound_for(const Scenario& scenario, geo::BeachId beach, campaign::GeneralId commander) {
  return after(after(State(scenario), campaign::Plan{0, beach, commander}), campaign::Die{6});
}

std::vector<Place> deployment_against(State state, std::uint64_t seed) {
  for (std::uint64_t step = 0; british_units_to_place(state) > 0; ++step) {
    Generator generator(seed, Stream::Opponent, step);
    state.apply(opposed().solution.choose(state, generator));
  }
  return {state.zones.begin(), state.zones.end()};
}

geo::BeachId beach_by(const Scenario& scenario, const char* town) {
  return nearest_legal_beach(State(scenario), town_of(scenario, town).at);
}

TEST(BestBritain, DeploysAlikeWhateverTheSecretPlanEvenIfItIsShown) {
  const Scenario& scenario = opposed().scenario;
  for (std::uint64_t seed = 0; seed < 20; ++seed) {
    EXPECT_EQ(deployment_against(bound_for(scenario, beach_by(scenario, "Dover"), 0), seed),
              deployment_against(bound_for(scenario, beach_by(scenario, "Cork"), 4), seed));
  }
}

TEST(BestBritain, MixesItsDeployments) {
  std::set<int> first_posts;
  const State state = bound_for(opposed().scenario, beach_by(opposed().scenario, "Dover"), 0);
  for (std::uint64_t seed = 0; seed < 50; ++seed) first_posts.insert(deployment_against(state, seed).front().at.x);
  EXPECT_GT(first_posts.size(), 10U);
}

TEST(BestBritain, LeavesNoBeachMuchBetterThanTheFrenchMix) {
  const State start(opposed().scenario);
  const std::vector<double> chances = opposed().solution.landing_chances(start);
  EXPECT_NEAR(*std::max_element(chances.begin(), chances.end()), opposed().solution.chance(start), 0.003);
}

TEST(BestFrance, MixesItsLandingsAgainstABritishSide) {
  std::set<geo::BeachId> beaches;
  for (std::uint64_t seed = 0; seed < 50; ++seed) {
    Generator generator(seed, Stream::Opponent, 0);
    beaches.insert(std::get<campaign::Plan>(opposed().solution.choose(State(opposed().scenario), generator)).landing);
  }
  EXPECT_GT(beaches.size(), 10U);
}

TEST(BestFrance, HaltsOutsideABritishZoneThatBarsItsRoad) {
  const Scenario& scenario = opposed().scenario;
  State state = with_only(State(scenario), force_at(town_of(scenario, "Exeter"), {}, 3, 1));
  state = after(after(after(state, campaign::Order{campaign::Verb::Manoeuvre, 1}), campaign::Die{3}), campaign::Die{6});
  Generator generator(0, Stream::Opponent, 0);
  post_british(state, std::get<campaign::March>(opposed().solution.choose(state, generator)).to, 2);
  const campaign::Step step = opposed().solution.choose(state, generator);
  EXPECT_EQ(state.objection(step), "");
  EXPECT_EQ(british_units_in_area(state, std::get<campaign::March>(step).to), 0);
}

// Such a force wins whatever it does, so only haste tells its choices apart.
TEST(BestFrance, NeverCirclesThoughItCannotLose) {
  const Scenario& scenario = unopposed().scenario;
  for (std::uint64_t seed = 0; seed < 200; ++seed) {
    Generator generator(seed, Stream::Dice, 0);
    State state = with_only(State(scenario), force_at(town_of(scenario, "Plymouth"), {}, 3, 4));
    int marches = 0;
    for (; !state.winner() && state.turn == 1 && marches < 100; marches += state.stage == Stage::March ? 1 : 0) {
      state.apply(state.stage == Stage::Roll ? draw_outcome(state, generator)
                                             : unopposed().solution.choose(state, generator));
    }
    EXPECT_EQ(state.winner(), Side::French);
    EXPECT_LE(marches, 6) << seed;
  }
}

TEST(BestPlayers, KeepTheRulesFromWhereverOthersLeaveThem) {
  for (const Solved* solved : {&unopposed(), &opposed()}) {
    const CampaignPlayer relieved = [solved](const State& view, Generator& generator) {
      const bool astray = generator.below(view.stage == Stage::Plan ? 2 : 8) == 0;
      return astray ? ai::random_step(view, generator) : solved->solution.choose(view, generator);
    };
    EXPECT_GT(french_rate(solved->scenario, {watched(relieved), watched(relieved)}, sanitized ? 300 : 3'000).wins, 0);
  }
}

TEST(Chances, AtEachRollAreTheMeanOfThoseThatFollowAndBestLosesNone) {
  const Solution& solution = unopposed().solution;
  for (std::uint64_t seed = 0; seed < (sanitized ? 1 : 5); ++seed) {
    Generator generator(seed, Stream::Dice, 0);
    for (State state(unopposed().scenario); !state.winner();) {
      const bool dice = state.stage == Stage::Roll;
      const campaign::Step step = dice ? draw_outcome(state, generator) : solution.choose(state, generator);
      double mean = dice ? 0 : solution.chance_after(state, step);
      if (dice)
        for_each_row(state,
                     [&](campaign::Die die, double share) { mean += share * solution.chance_after(state, die); });
      EXPECT_NEAR(mean, solution.chance(state), 1e-4);
      state.apply(step);
    }
  }
}

TEST(Chances, ForEachBeachAreThoseOfPlanningToLandThere) {
  const Scenario& scenario = unopposed().scenario;
  const State start(scenario);
  const std::vector<double> chances = unopposed().solution.landing_chances(start);
  for (const char* town : {"Dover", "Cowes", "Cork", "Aberdeen"}) {
    const geo::BeachId beach = beach_by(scenario, town);
    EXPECT_NEAR(chances[beach], unopposed().solution.chance_after(start, usual_plan(start, 0, beach)), 1e-9) << town;
  }
  EXPECT_EQ(chances[scenario.map.sites[town_of(scenario, "Dover").town].harbour], no_landing);
}

}  // namespace
}  // namespace leeward::solver::test
