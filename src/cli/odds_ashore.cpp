#include <fmt/format.h>

#include "cli/commands.hpp"
#include "cli/figures.hpp"
#include "cli/moves.hpp"
#include "cli/request.hpp"
#include "gazetteer/find.hpp"
#include "narration/wording.hpp"
#include "scenario/setup.hpp"
#include "solver/ashore_odds.hpp"
#include "text/prose.hpp"
#include "text/unicode.hpp"

namespace leeward::cli {
namespace {

using FirstOrders = std::vector<std::pair<solver::Move, double>>;

FirstOrders first_orders(const solver::AshoreOdds& odds, bool in_london) {
  if (odds.overseas) return {};
  FirstOrders orders{{solver::Move::Defend, odds.defend}, {solver::Move::Manoeuvre, odds.manoeuvre}};
  if (in_london) orders.emplace_back(solver::Move::Attack, odds.attack);
  return orders;
}

Json ashore_json(const solver::AshoreOdds& odds, const FirstOrders& orders) {
  Json answer{{"win_this_turn", odds.win_this_turn}, {"estimate", odds.overseas}};
  if (odds.overseas) return answer;
  answer["miles_from_london"] = odds.from_london.rounded();
  answer["first_move"] = move_key(odds.first_move);
  for (const auto& [move, chance] : orders) answer["after"][move_key(move)] = chance;
  return answer;
}

}  // namespace

void odds_ashore(const Arguments& arguments) {
  constexpr int most_units = 1000;
  const campaign::Scenario scenario = scenario::compile_request(campaign_request(arguments));
  const campaign::Map& map = scenario.map;
  const solver::AshoreQuestion question{
      gazetteer::find_town(map, text::tidy_line(arguments.odds.place)),
      small_number("--units", arguments.odds.units, 1, most_units),
      small_number("--momentum", arguments.odds.momentum, 0, scenario.rules.most_momentum),
      small_number("--british", arguments.british.value_or("0"), 0, scenario.rules.british_units)};
  const solver::AshoreOdds odds = solver::ashore_odds(scenario, question);
  const bool in_london = question.town == map.london;
  const FirstOrders orders = first_orders(odds, in_london);
  if (arguments.json) {
    print_json(ashore_json(odds, orders));
    return;
  }

  const std::string& london = map.sites[map.london].name;
  fmt::print("{} with {} and momentum {}, at {}{}\nRules: {}. British units on {}: {}.\n\n",
             text::capitalised(narration::name_of({scenario.commander, campaign::Post::Commander}, scenario)),
             text::counted(question.units, "unit"), question.momentum, map.sites[question.town].name,
             odds.overseas || in_london
                 ? ""
                 : fmt::format(", {} from {}", text::counted(odds.from_london.rounded(), "mile"), london),
             scenario.rules.title, london, question.british_on_london);
  std::vector<Row> rows{{fmt::format("Takes {} this turn, with best play", london), as_percent(odds.win_this_turn)}};
  for (const auto& [move, chance] : orders) {
    rows.push_back({fmt::format("  if its first order is to {}", move_key(move)), as_percent(chance),
                    move == odds.first_move && chance > 0 ? "best" : ""});
  }
  print_table(rows, "lrl");
  if (odds.overseas) fmt::print("\nThe force must cross water first, so this is an estimate.\n");
}

}  // namespace leeward::cli
