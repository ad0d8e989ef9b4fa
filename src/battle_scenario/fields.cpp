#include "battle_scenario/fields.hpp"

#include <fmt/format.h>

#include "battle_scenario/compass.hpp"
#include "text/names.hpp"
#include "text/prose.hpp"

namespace leeward::battle_scenario {

Inches read_inches(const Field& field, double least, double most) {
  return {tabletop::rounded(field.number(least, most) * 100)};
}

tabletop::Point read_point(const Field& field) {
  if (!field.present()) return {};
  const document::Node& node = *field.unchecked();
  if (node.kind != document::Node::Kind::List || node.children.size() != 2) {
    field.fault("must be two numbers, the inches east and north of the south-west corner, such as [12, 4.5]");
    return {};
  }
  const std::vector<Field> pair = field.list(2);
  const Inches east = read_inches(pair[0], -longest_table, 2 * longest_table);
  const Inches north = read_inches(pair[1], -longest_table, 2 * longest_table);
  return {east.hundredths, north.hundredths};
}

std::int16_t read_facing(const Field& field) {
  if (!field.is_text() || text::parse_number(field.line())) return tabletop::normal_facing(field.integer(-360, 360));
  const std::optional<int> degrees = compass_degrees(field.line());
  if (!degrees) {
    field.fault(fmt::format(R"(must be degrees clockwise from north, or a word such as "south-west" or "SW", not {})",
                            text::in_quotes(field.line())));
  }
  return tabletop::normal_facing(degrees.value_or(0));
}

Side read_side(const Field& field) {
  for (const Side side : both_sides) {
    if (field.is_text() && text::same_name(field.line(), country_of(side))) return side;
  }
  return both_sides[field.one_of("side", {"French", "British"})];
}

bool given(const Field& field) {
  const document::Node* node = field.unchecked();
  if (node == nullptr) return false;
  if (node->kind == document::Node::Kind::List) return !node->children.empty();
  return field.is_text() ? !node->value.get_ref<const std::string&>().empty() : node->value != false;
}

bool says_none(const Field& field) {
  if (!field.is_text()) return field && !given(field);
  const std::string word = text::fold(field.line());
  return word.empty() || word == "none" || word == "nobody" || word == "neutral";
}

std::string in_inches(double hundredths) {
  const int whole = tabletop::rounded(hundredths);
  return fmt::format("{} {}", whole / 100.0, whole == 100 ? "inch" : "inches");
}

std::string the_table(const tabletop::Bounds& table) {
  return fmt::format("the table, which is {} by {}", table.east / 100, in_inches(table.north));
}

std::string Roster::enrol(const Field& name) {
  std::string read = name.name();
  if (read.empty()) return read;
  const auto [first, fresh] = origins_.emplace(text::fold(read), name.unchecked()->origin);
  if (!fresh) name.fault(fmt::format("the name {} is also used at {}", text::in_quotes(read), first->second));
  return read;
}

}  // namespace leeward::battle_scenario
