#include "layering/house_rules.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/bad_input.hpp"
#include "text/unicode.hpp"

namespace leeward::layering {
namespace {

using document::Field;
using document::Node;

void mark_origin(Node& node, const std::string& origin) {
  node.origin = origin;
  for (Node& child : node.children) mark_origin(child, origin);
}

// "miles.foothold" = 20 means { miles = { foothold = 20 } }.
Node nested_change(Node change) {
  const std::string dotted = change.written_key;
  mark_origin(change, "changed rule");
  if (static_cast<std::size_t>(std::count(dotted.begin(), dotted.end(), '.')) >= limits::nesting) {
    throw BadInput(fmt::format("{}: nested more than {} deep", change.origin, limits::nesting));
  }
  for (std::string_view rest = dotted;;) {
    const std::size_t dot = rest.rfind('.');
    change.written_key = rest.substr(dot + 1);
    change.key = document::normal_key(change.written_key);
    Node table{.origin = change.origin};
    table.children.push_back(std::move(change));
    change = std::move(table);
    if (dot == std::string_view::npos) return change;
    rest = rest.substr(0, dot);
  }
}

Json rules_of_play(const Node& rules, const std::string& length_key) {
  Json json = document::to_json(rules);
  if (json.is_object()) json.erase(length_key);
  return json;
}

}  // namespace

Node take_house_rules(Node& scenario) {
  const Node* given = scenario.find("house_rules");
  Node house_rules = given ? *given : Node();
  scenario.erase("house_rules");
  if (house_rules.kind != Node::Kind::Table) {
    throw BadInput(fmt::format("{}: house_rules: must be a table of keys and values", house_rules.origin));
  }
  return house_rules;
}

void change_rules(Node& rules, const Node& house_rules, const Field& changes, const std::string& length_key) {
  const Json before = rules_of_play(rules, length_key);
  document::overlay(rules, house_rules);
  if (const Node* given = changes.unchecked()) {
    if (given->kind != Node::Kind::Table) throw BadInput("rule: must be a table of keys and values");
    for (const Node& change : given->children) document::overlay(rules, nested_change(change));
  }
  if (rules_of_play(rules, length_key) == before || before.value("title", Json()) != rules.text_of("title")) return;
  const std::string title = rules.text_of("title");
  const std::string amended = fmt::format("{}, amended", text::first_characters(title, limits::name_length - 10));
  rules.set(document::from_json(amended, rules.origin, "title"));
}

}  // namespace leeward::layering
