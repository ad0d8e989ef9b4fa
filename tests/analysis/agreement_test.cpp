// Exact odds, simulation and real play are three drivers of one engine, and must agree. All dice are seeded.
#include <gtest/gtest.h>

#include <cmath>

#include "ai/steady.hpp"
#include "analysis/battle_odds.hpp"
#include "analysis/house_rules.hpp"
#include "analysis/voyage_odds.hpp"
#include "battle_scenario/setup.hpp"
#include "games/games.hpp"
#include "simulation/matches.hpp"

namespace leeward::analysis::test {
namespace {

// Four standard errors.
double sampling_error(double chance, double trials) { return 4 * std::sqrt(chance * (1 - chance) / trials); }

double share_of_sessions(const Json& request, int games, const std::function<bool(session::Session&)>& play_and_judge) {
  const session::Session first = games::new_game(request, 0);
  double passes = 0;
  for (int seed = 1; seed <= games; ++seed) {
    session::Session session = games::rematch(first, seed);
    if (play_and_judge(session)) ++passes;
  }
  return passes / games;
}

bool france_wins(session::Session& session) {
  while (!session.game().winner()) session.act({{"do", "roll"}}, true);
  return session.game().winner() == Side::French;
}

double french_share(const simulation::Match& match, int games) {
  return static_cast<double>(simulation::run(match, {0, static_cast<std::uint64_t>(games)}, 1).wins.french) / games;
}

// In a game of one turn France is asked for more than its plan only if some force gets inland.
double simulated_share_inland(const campaign::Scenario& scenario, const campaign::Plan& plan, int games) {
  ai::SteadyPlayer steady;
  bool inland = false;
  const auto player = [&](const campaign::State& view, Generator& generator) -> campaign::Step {
    if (view.stage == campaign::Stage::Plan) return plan;
    inland = true;
    return steady(view, generator);
  };
  const simulation::Match match = simulation::campaign_match(scenario, {player, {}}, 1);
  simulation::Tally tally;
  double count = 0;
  for (int game = 0; game < games; ++game) {
    match(game, tally);
    if (std::exchange(inland, false)) ++count;
  }
  return count / games;
}

void expect_one_voyage_to_agree(Json rules, const char* place) {
  constexpr int simulated = sanitized ? 500 : 40'000;
  constexpr int played = sanitized ? 5 : 300;
  rules["turns"] = 1;
  SCOPED_TRACE(place + rules.dump());
  const Json request{{"rule", rules}};
  const campaign::Scenario scenario = scenario::compile_request(request);
  const campaign::Plan plan = plan_to(scenario, place);
  const double exact = voyage_odds(scenario, plan).any_inland.value();
  const auto gets_inland = [&](session::Session& session) {
    session.act({{"do", "plan"}, {"port", "Brest"}, {"landing", place}}, true);
    return !session.game().winner();
  };
  EXPECT_NEAR(simulated_share_inland(scenario, plan, simulated), exact, sampling_error(exact, simulated));
  EXPECT_NEAR(share_of_sessions(request, played, gets_inland), exact, sampling_error(exact, played));
}

TEST(Agreement, AVoyageGetsInlandAsOftenAsItsExactOddsSay) { expect_one_voyage_to_agree(Json::object(), "Torbay"); }

TEST(Agreement, SoDoesOneUnderRandomlyAlteredRules) {
  Generator generator(2, Stream::Dice, 0);
  for (const char* place : {"Hastings", "Bantry Bay", "Cowes", "Edinburgh"}) {
    expect_one_voyage_to_agree(random_house_rules(generator), place);
    if (sanitized) break;
  }
}

void expect_whole_campaigns_to_agree(Json request, const char* british) {
  constexpr int simulated = sanitized ? 200 : 10'000;
  constexpr int played = sanitized ? 3 : 200;
  SCOPED_TRACE(request.dump());
  const campaign::Scenario scenario = scenario::compile_request(request, british != session::nobody);
  const double share = french_share(simulation::named_campaign_match(scenario, {"steady", british}, 1), simulated);
  request.update({{"french", "steady"}, {"british", british}});
  EXPECT_NEAR(share_of_sessions(request, played, france_wins), share,
              sampling_error(share, played) + sampling_error(share, simulated));
}

TEST(Agreement, SimulatedCampaignsAreWonAsOftenAsPlayedOnes) {
  Generator generator(3, Stream::Dice, 0);
  expect_whole_campaigns_to_agree(Json::object(), "steady");
  expect_whole_campaigns_to_agree({{"rule", random_house_rules(generator)}}, "none");
}

TEST(Agreement, ASimulatedPresetOpensWithItsHistoricalPlanAsAPlayedOneDoes) {
  const campaign::Scenario scenario = scenario::compile_request({{"scenario", "bantry-bay"}, {"rule", {{"turns", 1}}}});
  const double inland = voyage_odds(scenario, plan_to(scenario, "Bantry Bay")).any_inland.value();
  constexpr int games = sanitized ? 200 : 4000;
  EXPECT_NEAR(simulated_share_inland(scenario, plan_to(scenario, "Torbay"), games), inland,
              sampling_error(inland, games));
}

TEST(Agreement, SimulatedBattlesAreWonAsOftenAsPlayedOnes) {
  constexpr int simulated = sanitized ? 20 : 500;
  constexpr int played = sanitized ? 1 : 60;
  Json request{{"scenario", "simgrad"}, {"rule", {{"movement.barricade", 40}}}};
  const battle::Scenario scenario = battle_scenario::compile_request(request);
  const double share = french_share(simulation::named_battle_match(scenario, {"steady", "steady"}, 1), simulated);
  request["french"] = "steady";
  EXPECT_NEAR(share_of_sessions(request, played, france_wins), share,
              sampling_error(share, played) + sampling_error(share, simulated));
}

TEST(Agreement, FirePhasesInBattleDrawAsManyCardsAsTheExactOddsSay) {
  const battle::Scenario scenario =
      battle_scenario::compile_request({{"scenario", "simgrad"}, {"rule", {{"fire.cards_added", {0, 1, 1, 2, 3, 6}}}}});
  const Distribution exact = fire_cards_drawn(scenario.rules);
  std::vector<double> seen(exact.size());
  double phases = 0;
  const auto watch = [&](const battle::State& state, const battle::Step& step) {
    if (state.stage != battle::Stage::DrawCard || std::get<battle::Chance>(step) != battle::end_card) return;
    ++seen.at(__builtin_popcount(state.deck.shown.french) + __builtin_popcount(state.deck.shown.british));
    ++phases;
  };
  for (int seed = 0; seed < (sanitized ? 10 : 300); ++seed) {
    battle_ai::play_out(battle::State(scenario), {battle_ai::play_steadily, battle_ai::play_steadily}, seed, watch);
  }
  for (std::size_t cards = 0; cards < 6; ++cards) {
    const double chance = exact[cards].value();
    EXPECT_NEAR(seen[cards] / phases, chance, sampling_error(chance, phases)) << cards;
  }
}

}  // namespace
}  // namespace leeward::analysis::test
