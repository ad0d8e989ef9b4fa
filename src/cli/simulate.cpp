#include <fmt/format.h>

#include <deque>

#include "battle_scenario/setup.hpp"
#include "cli/commands.hpp"
#include "cli/figures.hpp"
#include "cli/progress_bar.hpp"
#include "cli/request.hpp"
#include "cli/simulation_report.hpp"
#include "cli/sweep.hpp"
#include "core/bad_input.hpp"
#include "games/which_game.hpp"
#include "scenario/setup.hpp"
#include "simulation/matches.hpp"
#include "text/names.hpp"
#include "text/prose.hpp"
#include "text/unicode.hpp"
#include "tournament/battle_match.hpp"

namespace leeward::cli {
namespace {

// At the longest that a game may be, the steps of so many still fit in 64 bits.
constexpr std::uint64_t most_games = 1'000'000'000'000;

tournament::Entrant computer_player(const Arguments& arguments, Side side, bool battle) {
  const bool may_be_absent = !battle && side == Side::British;
  const std::string typed = (side == Side::French ? arguments.french : arguments.british)
                                .value_or(std::string(may_be_absent ? session::nobody : "steady"));
  std::vector<std::string> known = tournament::opponent_names(battle);
  if (may_be_absent) known.emplace_back(session::nobody);
  if (text::same_name(typed, session::human)) {
    throw BadInput(fmt::format("only the computer plays in a simulation: choose {}", text::listed(known, "or")));
  }
  const int playouts = budget_asked_for(arguments, {.playouts = tournament::usual_playouts}).playouts;
  return tournament::read_entrant(fmt::format("player for {}", country_of(side)), typed, known, battle, playouts);
}

simulation::GameRange games_asked_for(const SimulationArguments& asked, SimulationReport& report) {
  const std::uint64_t games = whole_number("--games", asked.games, 1, most_games);
  if (!asked.shard) return {0, games};
  const std::size_t slash = asked.shard->find('/');
  if (slash == std::string::npos) {
    throw BadInput(
        fmt::format("--shard takes I/N, such as 1/4 for the first of four, not {}", text::in_quotes(*asked.shard)));
  }
  const std::uint64_t parts = whole_number("--shard I/N: N", asked.shard->substr(slash + 1), 1, most_games);
  const std::uint64_t part = whole_number("--shard I/N: I", asked.shard->substr(0, slash), 1, parts);
  report.shard = fmt::format("{}/{}", part, parts);
  return simulation::shard_of(games, part, parts);
}

// The scenario under each value of the sweep. All are read first, so that a faulty value wastes no run.
class Variants {
 public:
  Variants(const Json& request, const Sweep& sweep, SimulationReport& report) : report_(report) {
    for (const std::string& value : sweep.values) {
      Json varied = request;
      if (!sweep.key.empty()) varied["rule"][sweep.key] = rule_value(value);
      if (report.battle) {
        battles_.push_back(battle_scenario::compile_request(varied));
      } else {
        campaigns_.push_back(scenario::compile_request(varied, report.players.british.name != session::nobody));
      }
    }
    report.scenario = report.battle ? battles_.front().title : campaigns_.front().title;
    report.rules = report.battle ? battles_.front().rules.title : campaigns_.front().rules.title;
  }

  simulation::Match match(std::size_t index) const {
    const BySide<std::string_view> names{report_.players.french.opponent, report_.players.british.opponent};
    return report_.battle ? tournament::battle_match(battles_[index], report_.players, report_.seed)
                          : simulation::named_campaign_match(campaigns_[index], names, report_.seed);
  }

 private:
  const SimulationReport& report_;
  std::deque<campaign::Scenario> campaigns_;
  std::deque<battle::Scenario> battles_;
};

void run_all(const Variants& variants, const Sweep& sweep, simulation::GameRange games, unsigned threads,
             SimulationReport& report) {
  ProgressBar bar(games.size() * sweep.values.size());
  for (std::size_t index = 0; index < sweep.values.size() && !report.interrupted; ++index) {
    const auto progress = [&](std::uint64_t done) {
      bar.show(index * games.size() + done);
      return !ProgressBar::interrupted();
    };
    report.runs.push_back({sweep.values[index], simulation::run(variants.match(index), games, threads, progress)});
    const bool last = index + 1 == sweep.values.size();
    report.interrupted = report.runs.back().tally.games < games.size() || (!last && !progress(games.size()));
  }
}

}  // namespace

void simulate(const Arguments& arguments) {
  const SimulationArguments& asked = arguments.simulation;
  if (arguments.json && asked.csv) throw BadInput("give --json or --csv, not both");
  const Json request = setup_request(arguments);

  SimulationReport report;
  report.battle = games::game_asked_for(request) == games::Game::Battle;
  for (const Side side : both_sides) report.players[side] = computer_player(arguments, side, report.battle);
  report.seed = whole_number("--seed", arguments.seed.value_or("1"), 0, UINT64_MAX);
  const simulation::GameRange games = games_asked_for(asked, report);
  const unsigned threads = threads_asked_for(arguments);
  const Sweep sweep = asked.sweep ? read_sweep(*asked.sweep) : Sweep{"", {""}};
  if (asked.sweep) report.swept_rule = sweep.key;

  run_all(Variants(request, sweep, report), sweep, games, threads, report);
  if (arguments.json) {
    print_as_json(report);
  } else if (asked.csv) {
    print_as_csv(report);
  } else {
    print_as_text(report);
  }
  if (report.interrupted) throw std::runtime_error("interrupted: the counts are only of the games that had finished");
}

}  // namespace leeward::cli
