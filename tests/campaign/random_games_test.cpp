#include <bitset>
#include <set>
#include <stdexcept>

#include "campaign/playout.hpp"
#include "campaign/script.hpp"
#include "sample.hpp"

namespace leeward::campaign::test {
namespace {

void demand(bool holds, const char* rule) {
  if (!holds) throw std::logic_error(rule);
}

void check_choices(const State& state) {
  const Choices choices = state.choices();
  const bool any = !choices.listed.empty() || !choices.open.empty();
  demand(any == side_of(state.to_act()).has_value(), "a side has a choice exactly when it is to act");
  for (const Step& step : choices.listed) demand(state.objection(step).empty(), "every listed choice is legal");
}

void check_forces(const State& state) {
  const Rules& rules = state.rules();
  std::uint32_t generals = 0;
  for (const Force& force : state.forces) {
    demand(state.find_force(force.id) == &force, "no two forces share an id");
    demand(state.map().is_on_land(force.place), "a force stands on land");
    demand(force.regulars >= 0 && force.irregulars >= 0 && force.units() > 0, "a force has units");
    demand(force.momentum >= 0 && force.momentum <= rules.most_momentum, "momentum is within its limit");
    demand(rules.rolls_per_turn == 0 || force.rolls <= rules.rolls_per_turn + 1, "rolls are within their limit");
    demand((generals & force.generals) == 0, "no general is in two places");
    demand(force.shipping == Shipping::None || state.held[force.place.town], "shipping lies in a held port");
    generals |= force.generals;
  }
}

void check_board(const State& state) {
  const Rules& rules = state.rules();
  demand(state.turn <= rules.turns, "the game keeps to its turns");
  demand(!state.held[state.map().london], "London is held only by quarters");
  demand((static_cast<int>(state.quarters_held.count()) >= rules.quarters_to_win) == (state.winner() == Side::French),
         "France wins exactly when it holds enough quarters");
  demand(static_cast<int>(state.zones.size()) <= (state.scenario->british_side ? rules.british_units : 0),
         "Britain places no more units than it has");
}

// Checks every state of the games that it plays, and notes what happens in them.
struct Auditor {
  void play(const State& start, Playout playout) {
    std::vector<Event> events;
    playout.report = Report(events);
    playout.watch = [&](const State& state) {
      check_choices(state);
      check_forces(state);
      check_board(state);
      for (const Event& event : events) note(event, state);
      events.clear();
    };
    SCOPED_TRACE("seed " + std::to_string(playout.seed));
    winners.insert(play_out(start, playout).winner());
  }

  void note(const Event& event, const State& after) {
    const auto* happened = std::get_if<Happened>(&event);
    if (!happened) return;
    met.set(static_cast<std::size_t>(happened->what));
    if (happened->what != Happening::UnitsJoin) return;
    const Force* joined = after.find_force(after.acting);
    const bool same_force = joined != nullptr && joined->leader == happened->leader;
    demand(!same_force || joined->units() <= after.rules().most_units, "irregulars stop joining a full force");
  }

  std::bitset<happening_count> met;
  std::set<std::optional<Side>> winners;
};

// Successive seeds run through both rulesets, with and without Britain, and each pair of players.
const Scenario& scenario_of_seed(std::uint64_t seed) {
  return scenario_for((seed & 1U) == 0 ? standard : hard, (seed & 2U) == 0);
}

Playout playout_of_seed(std::uint64_t seed, int best_of) {
  return {.french = (seed & 4U) == 0 ? ai::random_step : ai::steady_step,
          .british = (seed & 8U) == 0 ? ai::random_step : ai::steady_step,
          .seed = seed,
          .best_of = best_of};
}

std::set<std::optional<Side>> either_side() { return {Side::French, Side::British}; }

TEST(RandomGames, KeepTheRulesAndEndWithFairDice) {
  Auditor auditor;
  for (std::uint64_t seed = 0; seed < sample(800); ++seed) {
    auditor.play(State(scenario_of_seed(seed)), playout_of_seed(seed, 1));
  }
  EXPECT_EQ(auditor.winners, either_side());
}

TEST(RandomGames, KeepTheRulesAndEndWithLoadedDice) {
  Auditor auditor;
  for (std::uint64_t seed = 1000; seed < 1000 + sample(400); ++seed) {
    auditor.play(State(scenario_of_seed(seed)), playout_of_seed(seed, 2));
  }
  EXPECT_EQ(auditor.winners, either_side());
}

TEST(RandomGames, KeepTheRulesFromMidGameUnderOddRulesAndMeetEveryHappening) {
  Auditor auditor;
  for (std::uint64_t seed = 2000; seed < 3200; ++seed) {
    Generator generator(seed, Stream::Opponent, 0);
    const Scenario scenario =
        seed % 3 == 0 ? scenario_of_seed(seed) : with_odd_rules(scenario_of_seed(seed), generator);
    auditor.play(mid_game(scenario, generator), playout_of_seed(seed, generator.pick(std::array{1, 1, 2})));
  }
  for (std::size_t what = 0; what < happening_count; ++what) EXPECT_TRUE(auditor.met[what]) << "happening " << what;
}

TEST(RandomGames, EndAlikeWhetherOrNotEventsAreRecorded) {
  for (std::uint64_t seed = 0; seed < 64; ++seed) {
    Playout playout = playout_of_seed(seed, 2);
    const State silent = play_out(State(scenario_of_seed(seed)), playout);
    std::vector<Event> events;
    playout.report = Report(events);
    EXPECT_TRUE(play_out(State(scenario_of_seed(seed)), playout) == silent) << seed;
  }
}

}  // namespace
}  // namespace leeward::campaign::test
