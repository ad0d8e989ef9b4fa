#include "battle_scenario/read_sheets.hpp"

#include <fmt/format.h>

#include "text/names.hpp"

namespace leeward::battle_scenario {
namespace {

constexpr int highest_level = 200;

battle::Sheet read_levels(const Field& levels) {
  battle::Sheet sheet;
  const Watch watch(levels);
  int before = highest_level;
  for (const Field& box : levels.list(battle::most_boxes)) {
    const int level = box.integer(0, highest_level);
    if (watch.sound() && level > before)
      box.fault(fmt::format("{} comes after {}, and levels must not rise", level, before));
    before = level;
    sheet.push_back({static_cast<std::uint8_t>(level), false});
  }
  if (sheet.empty()) {
    if (watch.sound() && levels.present()) levels.fault("must have at least one level");
    // Room for any critical, so that those bring no further faults.
    while (sheet.room() > 0) sheet.push_back({});
  }
  return sheet;
}

battle::Sheet with_criticals(battle::Sheet sheet, const Field& criticals) {
  for (const Field& box : criticals.list(battle::most_boxes))
    sheet[box.integer(1, static_cast<int>(sheet.size())) - 1].critical = true;
  return sheet;
}

Grade read_grade(std::string name, const Field& row) {
  const battle::Sheet plain = read_levels(row["levels"]);
  const Field second = row["second_criticals"] ? row["second_criticals"] : row["criticals"];
  return {std::move(name), with_criticals(plain, row["criticals"]), with_criticals(plain, second)};
}

}  // namespace

void read_sheets(const Field& sheets, Grades& grades) {
  if (!sheets) return;
  if (sheets.unchecked()->kind != document::Node::Kind::Table) {
    sheets.fault("must be a table of rows, each under a heading such as [sheets.guard]");
    return;
  }
  for (const document::Node& row : sheets.unchecked()->children) {
    const std::string name = text::fold(row.key);
    if (name.empty() || name.size() > limits::name_length)
      sheets[row.key].fault(fmt::format("a sheet needs a name of 1 to {} letters", limits::name_length));
    std::erase_if(grades, [&](const Grade& grade) { return grade.name == name; });
    grades.push_back(read_grade(name, sheets[row.key]));
  }
}

}  // namespace leeward::battle_scenario
