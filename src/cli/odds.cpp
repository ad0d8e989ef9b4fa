// The campaign's exact odds.
#include <fmt/format.h>

#include "analysis/voyage_odds.hpp"
#include "campaign/modifiers.hpp"
#include "campaign/plan.hpp"
#include "cli/commands.hpp"
#include "cli/figures.hpp"
#include "cli/request.hpp"
#include "gazetteer/describe.hpp"
#include "gazetteer/find.hpp"
#include "narration/wording.hpp"
#include "scenario/setup.hpp"
#include "text/prose.hpp"
#include "text/unicode.hpp"

namespace leeward::cli {
namespace {

using analysis::Fate;

Json fates_json(const analysis::Fates& fates) {
  Json json;
  for (const Fate fate : analysis::all_fates) json[std::string(key_of(fate))] = fates[fate].value();
  return json;
}

Json voyage_json(const analysis::VoyageOdds& odds, const std::string& landing) {
  Json answer{{"landing", landing}};
  put_chance(answer, "any_landed", odds.any_landed);
  put_chance(answer, "any_inland", odds.any_inland);
  put_mean(answer, "mean_units_inland", odds.mean_units_inland);
  answer["ends"] = fates_json(odds.expedition);
  answer["squadrons"] = {{"commander", fates_json(odds.squadrons[0])}, {"second", fates_json(odds.squadrons[1])}};
  return answer;
}

std::string describe_crossing(const campaign::State& start, geo::BeachId beach) {
  constexpr std::array crossings{"the south", "the west", "Scotland"};
  const char* region = crossings[static_cast<std::size_t>(start.map().beach(beach).region)];
  const int penalty = campaign::arrival_roll(start, beach).total();
  return fmt::format("The crossing is to {}{}.", region,
                     penalty == 0 ? "" : fmt::format(", near London ({} to arrive)", text::with_sign(penalty)));
}

void print_fates(const analysis::VoyageOdds& odds, const std::string& commander, const std::string& second) {
  constexpr std::array<const char*, analysis::all_fates.size()> labels{
      "Blockade: never gets out",  "Hunger: too little food",       "Storm: driven home",
      "Indecision: does not land", "Beach: captured or surrenders", "Inland"};
  std::vector<Row> rows{{"Where it ends", "Expedition", text::capitalised(commander), text::capitalised(second)}};
  for (const Fate fate : analysis::all_fates) {
    rows.push_back({labels[static_cast<std::size_t>(fate)], as_percent(odds.expedition[fate].value()),
                    as_percent(odds.squadrons[0][fate].value()), as_percent(odds.squadrons[1][fate].value())});
  }
  print_table(rows, "lrrr");
  fmt::print("\nThe expedition ends where the more fortunate of its two squadrons does.\n");
}

}  // namespace

void odds_voyage(const Arguments& arguments) {
  const campaign::Scenario scenario = scenario::compile_request(campaign_request(arguments));
  const campaign::State start(scenario);
  const geo::BeachId beach =
      gazetteer::landing_at(start, gazetteer::find_spot(scenario.map, text::tidy_line(arguments.odds.place)));
  const analysis::VoyageOdds odds = analysis::voyage_odds(start, campaign::usual_plan(start, 0, beach));

  const campaign::Place shore = scenario.map.shore(beach);
  if (arguments.json) {
    print_json(voyage_json(odds, gazetteer::name_of(scenario.map, shore)));
    return;
  }
  const std::string commander = narration::name_of({scenario.commander, campaign::Post::Commander}, scenario);
  const std::string second = narration::name_of({scenario.second, campaign::Post::Second}, scenario);
  fmt::print("One expedition under {} and {}, to land {}\nRules: {}. {}\n\n", commander, second,
             gazetteer::where(scenario.map, shore), scenario.rules.title, describe_crossing(start, beach));
  print_table({chance_row("Some troops land", odds.any_landed), chance_row("Some get inland", odds.any_inland),
               mean_row("Mean units inland", odds.mean_units_inland)},
              "lrl");
  fmt::print("\n");
  print_fates(odds, commander, second);
}

}  // namespace leeward::cli
