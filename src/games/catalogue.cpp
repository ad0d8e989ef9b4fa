#include "games/catalogue.hpp"

#include <algorithm>
#include <tuple>

#include "battle_game/battle_game.hpp"
#include "battle_scenario/layers.hpp"
#include "battle_scenario/setup.hpp"
#include "campaign_game/actions.hpp"
#include "campaign_game/campaign_game.hpp"
#include "campaign_game/chart.hpp"
#include "campaign_game/planning.hpp"
#include "games/battle_catalogue.hpp"
#include "narration/rule_book.hpp"
#include "narration/wording.hpp"
#include "scenario/layers.hpp"
#include "scenario/read_rules.hpp"
#include "scenario/read_scenario.hpp"
#include "scenario/setup.hpp"

namespace leeward::games {
namespace {

Json scenario_card(const std::string& name, const campaign::Scenario& scenario) {
  Json generals = Json::array();
  for (const campaign::General& general : scenario.generals) generals.push_back(campaign_game::general_json(general));
  return {{"name", name},
          {"title", scenario.title},
          {"date", narration::date_of(1, scenario)},
          {"summary", scenario.summary},
          {"history", scenario.history},
          {"generals", std::move(generals)},
          {"commander", campaign_game::general_key(scenario.commander, scenario)},
          {"second", campaign_game::general_key(scenario.second, scenario)}};
}

Json scenario_cards() {
  std::vector<std::tuple<int, int, Json>> dated;
  for (const std::string& name : scenario::built_in_names(scenario::FileKind::Scenario)) {
    const campaign::Scenario scenario = scenario::read_billing(
        scenario::flatten_scenario(scenario::built_in(scenario::FileKind::Scenario, name)).scenario);
    dated.emplace_back(scenario.start.year, scenario.start.month, scenario_card(name, scenario));
  }
  std::sort(dated.begin(), dated.end());
  Json cards = Json::array();
  for (auto& card : dated) cards.push_back(std::move(std::get<Json>(card)));
  return cards;
}

Json ruleset_cards() {
  Json cards = Json::array();
  for (const std::string& name : scenario::built_in_names(scenario::FileKind::Ruleset)) {
    const document::Node file = scenario::flatten_ruleset(scenario::built_in(scenario::FileKind::Ruleset, name));
    document::Reader reader(file);
    const campaign::Rules rules = scenario::read_rules(reader.root());
    const Json card{{"name", name},
                    {"title", rules.title},
                    {"summary", rules.summary},
                    {"switches", narration::rule_switches(rules)}};
    cards.insert(name == "standard" ? cards.begin() : cards.end(), card);
  }
  return cards;
}

}  // namespace

std::string_view version() { return LEEWARD_VERSION; }

Json catalogue() {
  Json opponents = Json::array();
  for (const campaign_game::OpponentCard& opponent : campaign_game::opponents())
    opponents.push_back({{"name", opponent.name}, {"summary", opponent.summary}});
  return {{"version", version()},
          {"scenarios", scenario_cards()},
          {"rulesets", ruleset_cards()},
          {"two_sided_ruleset", two_sided_ruleset},
          {"opponents", std::move(opponents)},
          {"battles", battle_catalogue()},
          {"ratings", {{"least", -campaign::best_rating}, {"most", campaign::best_rating}}}};
}

Json usual_chart() { return campaign_game::chart(scenario::compile_request(Json::object())); }

Json rule_book_of(std::string_view ruleset) {
  if (battle_scenario::prefixed_ruleset(ruleset))
    return battle_game::rule_book(battle_scenario::compile_request({{"rules", ruleset}}));
  return narration::rule_book(scenario::compile_request({{"rules", ruleset}}));
}

}  // namespace leeward::games
