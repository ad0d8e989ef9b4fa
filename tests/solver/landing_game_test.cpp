#include "solver/landing_game.hpp"

#include <gtest/gtest.h>

#include <cstdio>

#include "campaign/plan.hpp"
#include "gazetteer/describe.hpp"
#include "gazetteer/find.hpp"
#include "solver/tables.hpp"
#include "solver/trials.hpp"

namespace leeward::solver::test {
namespace {

// `best` in all else.
CampaignPlayer always_aiming_at(geo::BeachId beach, const Solution& solution) {
  return [solution, beach](const State& view, Generator& generator) {
    campaign::Step step = solution.choose(view, generator);
    if (auto* plan = std::get_if<campaign::Plan>(&step)) plan->landing = beach;
    return step;
  };
}

geo::BeachId most_tempting(const Scenario& scenario, const Solution& solution) {
  const std::vector<double> chances = solution.landing_chances(State(scenario));
  return static_cast<geo::BeachId>(std::max_element(chances.begin(), chances.end()) - chances.begin());
}

TEST(LandingMixes, LeaveABestReplyLittleToGainOnPaperOrInRealGames) {
  const Scenario scenario = scenario_of(R"({"rules":"contest","rule":{"turns":3}})", true);
  const Solution solution(scenario);
  const Tables& tables = solution.tables();
  const double failure = tables.duel->failure(3);
  EXPECT_LT(failure - tables.duel->failure(3, &LandingMixes::french_gain), 0.002);
  EXPECT_LT(tables.duel->failure(3, &LandingMixes::british_gain, -1) - failure, 0.002);

  // A turn that is solved with no start from another's mixes has the same equilibrium.
  const LandingMixes afresh = solve_landing_game(State(scenario), tables.prospects, tables.shores, Watch(scenario));
  const auto value_of = [](const LandingMixes& mixes) { return mixes.threat[1].back(); };
  EXPECT_NEAR(value_of(afresh), value_of(tables.duel->round(2).mixes), 0.001);

  const std::uint64_t games = sanitized ? 300 : 40'000;
  const CampaignPlayer best = best_of(solution);
  const Rate mixing = french_rate(scenario, {best, best}, games);
  const Rate fixed =
      french_rate(scenario, {always_aiming_at(most_tempting(scenario, solution), solution), best}, games);
  EXPECT_LT(fixed.wins, mixing.wins + mixing.error);
}

// Prints the table of fixed beaches in docs/two-players.md. It takes some minutes.
TEST(LandingMixes, DISABLED_HoldAgainstEachFixedBeachInRealGames) {
  constexpr std::uint64_t games = 200'000;
  for (const std::string rules : {"standard", "contest"}) {
    const Scenario scenario = scenario_of(R"({"rules":")" + rules + R"("})", true);
    const Solution solution(scenario);
    const CampaignPlayer best = best_of(solution);
    const double mixing = french_rate(scenario, {best, best}, games).wins;
    std::printf("%s: %.4f the mix\n", rules.c_str(), mixing);
    std::vector<geo::BeachId> beaches{most_tempting(scenario, solution)};
    for (const char* place : {"Yarmouth", "Weymouth", "Pevensey Bay", "Bristol", "Cowes", "the Lizard"})
      beaches.push_back(gazetteer::landing_at(State(scenario), gazetteer::find_spot(scenario.map, place)));
    for (const geo::BeachId beach : beaches) {
      const double fixed = french_rate(scenario, {always_aiming_at(beach, solution), best}, games).wins;
      std::printf("%.4f %s\n", fixed, gazetteer::name_of(scenario.map, scenario.map.shore(beach)).c_str());
      EXPECT_LT(fixed, mixing + 0.01);
    }
  }
}

}  // namespace
}  // namespace leeward::solver::test
