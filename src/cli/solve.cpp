#include "solver/solve.hpp"

#include <fmt/format.h>

#include "cli/commands.hpp"
#include "cli/figures.hpp"
#include "cli/moves.hpp"
#include "cli/request.hpp"
#include "gazetteer/describe.hpp"
#include "narration/wording.hpp"
#include "scenario/setup.hpp"
#include "solver/solution.hpp"
#include "text/names.hpp"
#include "text/prose.hpp"

namespace leeward::cli {
namespace {

using solver::Verdict;

std::string beach_name(const campaign::Map& map, geo::BeachId beach) {
  return gazetteer::name_of(map, map.shore(beach));
}

Json equilibrium_json(const solver::Equilibrium& equilibrium, const campaign::Map& map) {
  Json json{{"value", equilibrium.value},
            {"french_gain", equilibrium.french_gain},
            {"british_gain", equilibrium.british_gain},
            {"landings", Json::array()},
            {"posts", Json::array()}};
  for (const solver::LandingShare& landing : equilibrium.landings) {
    json["landings"].push_back({{"beach", beach_name(map, landing.beach)}, {"share", landing.share}});
  }
  for (const solver::Post& post : equilibrium.posts) {
    json["posts"].push_back({{"place", gazetteer::name_of(map, post.place)}, {"units", post.units}});
  }
  return json;
}

Json verdict_json(const Verdict& verdict, const campaign::Map& map) {
  Json json{{"lower", verdict.lower},
            {"upper", verdict.upper},
            {"gap", verdict.upper - verdict.lower},
            {"direct", verdict.direct},
            {"upper_without_dockyards", verdict.upper_without_dockyards},
            {"upper_plain_play", verdict.upper_plain_play},
            {"upper_plain_play_without_dockyards", verdict.upper_plain_play_without_dockyards},
            {"base", verdict.base ? Json(map.coast->landmasses()[*verdict.base].name) : Json()},
            {"turns", Json::array()},
            {"beaches", Json::array()},
            {"maxims", Json::array()}};
  for (const solver::TurnPlan& plan : verdict.turns) {
    json["turns"].push_back({{"turn", plan.turn},
                             {"beach", beach_name(map, plan.landing.beach)},
                             {"chance", plan.landing.chance},
                             {"port_if_held", plan.port_if_held ? Json(map.sites[*plan.port_if_held].name) : Json()}});
  }
  for (const solver::Landing& landing : verdict.beaches) {
    json["beaches"].push_back({{"beach", beach_name(map, landing.beach)}, {"chance", landing.chance}});
  }
  for (const solver::Maxim& maxim : verdict.maxims) {
    json["maxims"].push_back({{"miles_from_london", maxim.from_london.rounded()},
                              {"units", maxim.units},
                              {"momentum", maxim.momentum},
                              {"move", move_key(maxim.move)},
                              {"waits_after_holding", maxim.waits_after_holding},
                              {"chance", maxim.chance}});
  }
  if (verdict.equilibrium) json["equilibrium"] = equilibrium_json(*verdict.equilibrium, map);
  return json;
}

void print_section(std::string_view heading, const std::vector<Row>& rows, std::string_view alignment) {
  if (rows.size() < 2) return;
  fmt::print("\n{}\n", heading);
  print_table(rows, alignment);
}

void print_bounds(const Verdict& verdict, const campaign::Scenario& scenario) {
  fmt::print("{}. Rules: {}.\n", scenario.title, scenario.rules.title);
  if (scenario.opening)
    fmt::print("France is free to land anywhere, though a computer player opens with the historical plan.\n");
  std::vector<Row> rows{{"At least", as_percent(verdict.lower), "the player \"best\" wins this often"},
                        {"At most", as_percent(verdict.upper), "no play wins more often"},
                        {"Gap", as_percent(verdict.upper - verdict.lower)}};
  if (verdict.base) {
    rows.push_back({"Direct", as_percent(verdict.direct),
                    fmt::format("without taking {} as a base", scenario.map.coast->landmasses()[*verdict.base].name)});
  }
  rows.push_back(
      {"Plain play", as_percent(verdict.upper_plain_play), "at most, with no merging and no captured ships"});
  print_section(fmt::format("France's chance under {} and {}, with no British side",
                            narration::name_of({scenario.commander, campaign::Post::Commander}, scenario),
                            narration::name_of({scenario.second, campaign::Post::Second}, scenario)),
                rows, "lrl");
  fmt::print("If striking the dockyards did nothing, the two upper bounds would be {} and {}.\n",
             as_percent(verdict.upper_without_dockyards), as_percent(verdict.upper_plain_play_without_dockyards));
}

void print_plan(const Verdict& verdict, const campaign::Map& map) {
  std::vector<Row> turns{{"Turn", "Aim for", "Chance", verdict.base ? "If the base is held" : ""}};
  for (const solver::TurnPlan& plan : verdict.turns) {
    turns.push_back({std::to_string(plan.turn), beach_name(map, plan.landing.beach), as_percent(plan.landing.chance),
                     plan.port_if_held ? map.sites[*plan.port_if_held].name : ""});
  }
  print_section("Where to land, with no force ashore", turns, "rlrl");

  std::vector<Row> beaches{{"Beach", "Chance"}};
  for (const solver::Landing& landing : verdict.beaches) {
    beaches.push_back({beach_name(map, landing.beach), as_percent(landing.chance)});
  }
  print_section("The best first landings", beaches, "lr");

  std::vector<Row> maxims{{"Miles to London", "Units", "Momentum", "Order", "Takes London in the end"}};
  for (const solver::Maxim& maxim : verdict.maxims) {
    maxims.push_back({std::to_string(maxim.from_london.rounded()), std::to_string(maxim.units),
                      std::to_string(maxim.momentum),
                      fmt::format("{}{}", move_key(maxim.move), maxim.waits_after_holding ? ", then wait" : ""),
                      as_percent(maxim.chance)});
  }
  print_section("What a force should do on the first turn", maxims, "rrrlr");
}

void print_equilibrium(const solver::Equilibrium& equilibrium, const campaign::Map& map) {
  print_section("With a British side, and both mixing their choices",
                {{"France wins", as_percent(equilibrium.value), "an estimate, not a bound"},
                 {"France gains", as_percent(equilibrium.french_gain), "by its best reply to Britain's mix"},
                 {"Britain gains", as_percent(equilibrium.british_gain), "by its best reply to France's mix"}},
                "lrl");
  std::vector<Row> landings{{"Area", "Share"}};
  for (const solver::LandingShare& landing : equilibrium.landings) {
    landings.push_back({beach_name(map, landing.beach), as_percent(landing.share)});
  }
  print_section("Where France aims on the first turn", landings, "lr");
  std::vector<Row> posts{{"Post", "Mean units"}};
  for (const solver::Post& post : equilibrium.posts) {
    posts.push_back({gazetteer::name_of(map, post.place), fmt::format("{:.2f}", post.units)});
  }
  print_section("Where Britain stands on the first turn", posts, "lr");
}

}  // namespace

void solve(const Arguments& arguments) {
  const std::vector<std::string> players{std::string(session::nobody), std::string(solver::best_name)};
  const bool british_side = arguments.british && text::index_of("player for Britain", *arguments.british, players) == 1;
  const campaign::Scenario scenario = scenario::compile_request(campaign_request(arguments), british_side);
  const Verdict verdict = solver::solve(scenario);
  if (arguments.json) {
    print_json(verdict_json(verdict, scenario.map));
    return;
  }
  print_bounds(verdict, scenario);
  print_plan(verdict, scenario.map);
  if (verdict.equilibrium) print_equilibrium(*verdict.equilibrium, scenario.map);
}

}  // namespace leeward::cli
