#include <fmt/format.h>

#include "cli/commands.hpp"
#include "cli/figures.hpp"
#include "cli/progress_bar.hpp"
#include "cli/request.hpp"
#include "cli/tournament_report.hpp"
#include "core/bad_input.hpp"
#include "text/names.hpp"
#include "text/prose.hpp"

namespace leeward::cli {
namespace {

using tournament::Ground;
using tournament::Tournament;

constexpr int most_patience = 3600;
constexpr std::size_t most_grounds = 100;

// A scenario's name or file, or "invented:7", or "invented:1..50".
Ground ground_named(const std::string& typed, Arguments arguments) {
  const std::size_t colon = typed.find(':');
  if (!text::same_name(typed.substr(0, colon), "invented")) {
    arguments.subject = typed;
    return tournament::ground_of(setup_request(arguments));
  }
  const char* flag = "--scenario invented:FIRST..LAST";
  const std::string seeds = colon == std::string::npos ? "" : typed.substr(colon + 1);
  const std::size_t dots = seeds.find("..");
  const std::uint64_t first = whole_number(flag, seeds.substr(0, dots), 0, Ground::highest_seed);
  const std::uint64_t last =
      dots == std::string::npos ? first : whole_number(flag, seeds.substr(dots + 2), first, Ground::highest_seed);
  return tournament::invented_ground(setup_request(arguments), first, last);
}

std::vector<Ground> grounds_asked_for(const Arguments& arguments) {
  const std::vector<std::string>& names = arguments.tournament.scenarios;
  if (names.size() > most_grounds) throw BadInput(fmt::format("give --scenario no more than {} times", most_grounds));
  std::vector<Ground> grounds;
  for (const std::string& name : names.empty() ? std::vector<std::string>{"ampton"} : names) {
    grounds.push_back(ground_named(name, arguments));
    if (grounds.back().is_battle() == grounds.front().is_battle()) continue;
    throw BadInput(fmt::format("{} and {} are for different games, and a tournament is of one",
                               text::in_quotes(names.front()), text::in_quotes(name)));
  }
  return grounds;
}

Tournament tournament_asked_for(const Arguments& arguments) {
  const TournamentArguments& asked = arguments.tournament;
  Tournament held;
  held.pairs = whole_number("--pairs", asked.pairs.value_or("50"), 1, Tournament::most_games / 2);
  held.seed = whole_number("--seed", arguments.seed.value_or("1"), 0, UINT64_MAX);
  if (asked.patience)
    held.patience = std::chrono::seconds(small_number("--patience", *asked.patience, 1, most_patience));
  held.grounds = grounds_asked_for(arguments);

  const bool battle = held.grounds.front().is_battle();
  const int playouts = budget_asked_for(arguments, {.playouts = tournament::usual_playouts}).playouts;
  for (const std::string& bot : asked.bots) held.entrants.push_back(tournament::read_outsider(bot));
  for (const std::string& name : asked.entrants) {
    held.entrants.push_back(
        tournament::read_entrant("opponent", name, tournament::opponent_names(battle), battle, playouts));
  }
  return held;
}

}  // namespace

void hold_tournament(const Arguments& arguments) {
  if (arguments.json && arguments.simulation.csv) throw BadInput("give --json or --csv, not both");
  const unsigned threads = threads_asked_for(arguments);
  const Tournament held = tournament_asked_for(arguments);
  const tournament::Results results = [&] {
    ProgressBar bar(held.games());
    return tournament::hold(held, threads, [&](std::uint64_t done) {
      bar.show(done);
      return !ProgressBar::interrupted();
    });
  }();
  if (arguments.json) {
    print_as_json(held, results);
  } else if (arguments.simulation.csv) {
    print_as_csv(held, results);
  } else {
    print_as_text(held, results);
  }
  if (results.games < held.games())
    throw std::runtime_error("interrupted: the counts are only of the pairs that had finished");
}

}  // namespace leeward::cli
