#include <fmt/format.h>

#include "cli/commands.hpp"
#include "cli/request.hpp"
#include "games/catalogue.hpp"
#include "games/games.hpp"
#include "scenario/layers.hpp"
#include "terminal/layout.hpp"

namespace leeward::cli {
namespace {

void print_cards(std::string_view heading, const Json& cards, int width = 12) {
  fmt::print("{}\n", heading);
  for (const Json& card : cards) {
    fmt::print("  {:<{}}{}. {}\n", terminal::words(card, "name"), width, terminal::words(card, "title"),
               terminal::words(card, "summary"));
  }
}

void print_built_in(const Arguments& arguments) {
  const scenario::BuiltInFile file = games::find_built_in(arguments.subject);
  if (arguments.json) {
    print_json({{"name", file.name}, {"toml", file.text}});
  } else {
    fmt::print("{}", file.text);
  }
}

}  // namespace

void scenarios(const Arguments& arguments) {
  if (!arguments.subject.empty()) {
    print_built_in(arguments);
    return;
  }
  const Json catalogue = games::catalogue();
  Json battles{{"scenarios", catalogue.at("battles").at("scenarios")},
               {"rulesets", catalogue.at("battles").at("rulesets")}};
  for (Json& card : battles.at("scenarios")) card.erase("table");
  if (arguments.json) {
    print_json(
        {{"scenarios", catalogue.at("scenarios")}, {"rulesets", catalogue.at("rulesets")}, {"battles", battles}});
    return;
  }
  print_cards("Scenarios", catalogue.at("scenarios"));
  print_cards("\nRulesets", catalogue.at("rulesets"));
  print_cards("\nBattles", battles.at("scenarios"));
  print_cards("\nBattle rulesets", battles.at("rulesets"), 17);
  fmt::print(
      "\nTo start a variant, print one of these, or the map british-isles: leeward scenarios invasion > mine.toml\n");
}

void show_rules(const Arguments& arguments) {
  const Json book = games::new_game(setup_request(arguments), 0).game().rule_book();
  if (arguments.json) {
    print_json(book);
  } else {
    fmt::print("{}", terminal::rule_book_as_text(book));
  }
}

}  // namespace leeward::cli
