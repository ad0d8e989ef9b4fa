#include "scenario/setup.hpp"

#include "core/bad_input.hpp"
#include "layering/house_rules.hpp"
#include "scenario/layers.hpp"
#include "scenario/read_scenario.hpp"
#include "text/names.hpp"

namespace leeward::scenario {
namespace {

using document::Field;
using document::Node;

// Promoting the second, with no word about the commander, makes them change places. So does the reverse.
void swap_posts_on_clash(Node& appointments, const Node& scenario) {
  const bool promoting = appointments.find("commander") != nullptr;
  const char* post = promoting ? "commander" : "second";
  const char* other = promoting ? "second" : "commander";
  if (!appointments.find(post) || appointments.find(other)) return;
  if (!text::same_name(appointments.text_of(post), scenario.text_of(other))) return;
  appointments.set(document::from_json(scenario.text_of(post), "", other));
}

}  // namespace

Setup setup_from_request(const Field& request, bool british_side) {
  FlatScenario flat = flatten_scenario(
      shelf.chosen_file(request["scenario"], request["scenario_file"], FileKind::Scenario, "invasion"));
  Node rules =
      flatten_ruleset(shelf.chosen_file(request["rules"], request["rules_file"], FileKind::Ruleset, flat.ruleset));
  layering::change_rules(rules, flat.house_rules, request["rule"], "turns");

  Node appointments{.origin = flat.scenario.origin};
  for (const char* key : {"generals", "commander", "second"}) {
    const Node* given = request[key].unchecked();
    if (given && (given->kind != Node::Kind::List || !given->children.empty())) appointments.children.push_back(*given);
  }
  swap_posts_on_clash(appointments, flat.scenario);
  document::overlay(flat.scenario, appointments);
  return {std::move(flat.scenario), std::move(rules), british_side};
}

Json setup_to_json(const Setup& setup) {
  return {{"scenario", document::to_json(setup.scenario)},
          {"rules", document::to_json(setup.rules)},
          {"british_side", setup.british_side}};
}

Setup setup_from_json(const Json& json) {
  if (!json.is_object() || !json.contains("scenario") || !json.contains("rules") ||
      !json.value("british_side", Json()).is_boolean()) {
    throw BadInput("its setup lacks the scenario, the rules or british_side");
  }
  return {document::from_json(json["scenario"], "its scenario"), document::from_json(json["rules"], "its rules"),
          json["british_side"].get<bool>()};
}

campaign::Scenario compile(const Setup& setup) {
  return read_scenario(setup.scenario, setup.rules, setup.british_side);
}

campaign::Scenario compile_request(const Json& request, bool british_side) {
  const Node tree = document::from_json(request, "");
  document::Reader reader(tree);
  const Setup setup = setup_from_request(reader.root(), british_side);
  reader.finish();
  return compile(setup);
}

}  // namespace leeward::scenario
