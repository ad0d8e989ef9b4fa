#include "games/appraisal.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "analysis/voyage_odds.hpp"
#include "background/memo.hpp"
#include "campaign/plan.hpp"
#include "games/rule_notes.hpp"
#include "gazetteer/describe.hpp"
#include "gazetteer/find.hpp"
#include "narration/rule_book.hpp"
#include "scenario/setup.hpp"
#include "solver/solution.hpp"
#include "solver/solve.hpp"

namespace leeward::games {
namespace {

constexpr std::size_t appraisals_kept = 64;

// In the order of analysis::Fate.
constexpr std::array<const char*, analysis::all_fates.size()> fate_labels{
    "Stopped by the blockade", "Out of food", "Driven home by storms", "Would not land", "Lost on the beach", "Inland"};

void list_rules(const document::Node& table, const std::string& path, const Json& switches, Json& rules) {
  for (const document::Node& node : table.children) {
    const std::string key = path + node.key;
    if (node.kind == document::Node::Kind::Table) {
      list_rules(node, key + ".", switches, rules);
    } else if (!node.value.is_string() && key != "format") {
      rules.push_back({{"key", key}, {"meaning", ""}, {"note", note_on_rule(key)}, {"value", document::to_json(node)}});
      for (const Json& offered : switches) {
        if (offered.at("key") == key) rules.back()["meaning"] = offered.at("meaning");
      }
    }
  }
}

struct Worth {
  double chance = 0;
  geo::BeachId best_beach = 0;
};

Worth worth_of(const campaign::Scenario& scenario) {
  const solver::Solution solution(scenario);
  const campaign::State start(scenario);
  const std::vector<double> landings = solution.landing_chances(start);
  return {solution.chance(start),
          static_cast<geo::BeachId>(std::max_element(landings.begin(), landings.end()) - landings.begin())};
}

Json appraisal_of(const campaign::Scenario& scenario, double chance, geo::BeachId beach) {
  const campaign::Map& map = scenario.map;
  const campaign::Plan plan = campaign::usual_plan(campaign::State(scenario), map.french_port_nearest(beach), beach);
  const analysis::Fates fates = analysis::voyage_odds(scenario, plan).expedition;
  Json ends = Json::array();
  for (const analysis::Fate fate : analysis::all_fates) {
    ends.push_back({{"key", analysis::key_of(fate)},
                    {"label", fate_labels[static_cast<std::size_t>(fate)]},
                    {"chance", fates[fate].value()}});
  }
  return {{"chance", chance},
          {"upper", nullptr},
          {"landing", gazetteer::name_of(map, map.shore(beach))},
          {"ends", std::move(ends)}};
}

}  // namespace

Json changeable_rules(std::string_view ruleset) {
  const document::Node request = document::from_json({{"rules", ruleset}}, "");
  document::Reader reader(request);
  const scenario::Setup setup = scenario::setup_from_request(reader.root(), false);
  reader.finish();
  Json rules = Json::array();
  list_rules(setup.rules, "", narration::rule_switches(scenario::compile(setup).rules), rules);
  return {{"rules", std::move(rules)}};
}

Json appraise(const Json& request) {
  const document::Node tree = document::from_json(request, "");
  document::Reader reader(tree);
  const bool british_side = reader["british_side"] && reader["british_side"].boolean();
  // It takes many times longer than all the rest.
  const bool with_upper = reader["with_upper"] && reader["with_upper"].boolean();
  if (with_upper && british_side) reader["with_upper"].fault("there is no upper bound for a game with a British side");
  const std::string landing = reader["landing"].prose();
  const scenario::Setup setup = scenario::setup_from_request(reader.root(), british_side);
  reader.finish();

  // All that can be wrong with the request is found here, before any long work.
  const auto compiled = std::make_shared<const campaign::Scenario>(scenario::compile(setup));
  std::optional<geo::BeachId> beach;
  if (!landing.empty()) {
    beach = gazetteer::landing_at(campaign::State(*compiled), gazetteer::find_spot(compiled->map, landing));
  }

  static background::Memo<Worth> worths("worth", appraisals_kept);
  static background::Memo<Json> appraisals("appraisal", appraisals_kept);
  static background::Memo<double> ceilings("ceiling", appraisals_kept);
  const std::string key = scenario::setup_to_json(setup).dump();
  Json json = *appraisals.get(fmt::format("{} {}", beach ? int{*beach} : -1, key), [compiled, key, beach] {
    const Worth worth = *worths.get(key, [&] { return worth_of(*compiled); });
    return appraisal_of(*compiled, worth.chance, beach.value_or(worth.best_beach));
  });
  if (with_upper) json["upper"] = *ceilings.get(key, [compiled] { return solver::solve(*compiled).upper; });
  return json;
}

}  // namespace leeward::games
