#include "company/roster.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/bad_input.hpp"
#include "text/prose.hpp"

namespace leeward::company {
namespace {

std::string title_of(const campaign::Scenario& scenario, campaign::GeneralId general, const char* otherwise) {
  return general == campaign::stand_in ? otherwise : scenario.generals[general].name;
}

// Flank marches are seated last, so that the enemy sees no gap in the numbers.
void seat_troops(const battle::Scenario& scenario, Side side, Grouping grouping, Roster& roster,
                 std::vector<ChairIndex>& leaders) {
  const ChairIndex commander = roster.commander_of(side);
  for (const bool marching : {false, true}) {
    for (std::size_t id = 0; id < scenario.brigades.size(); ++id) {
      const battle::Brigade& brigade = scenario.brigades[id];
      if (brigade.side != side || brigade.routes.empty() == marching) continue;
      leaders[id] = commander;
      if (grouping == Grouping::Side) continue;
      const bool joins = grouping == Grouping::Division && !brigade.division.empty();
      const std::string& title = joins ? brigade.division : brigade.name;
      ChairIndex chair = commander + 1;
      while (chair < roster.chairs.size() && (!joins || roster.chairs[chair].title != title)) ++chair;
      if (chair == roster.chairs.size())
        roster.chairs.push_back({fmt::format("{}-{}", key_of(side), chair - commander), side, Role::Troops, title});
      leaders[id] = chair;
    }
  }
}

}  // namespace

ChairIndex Roster::find(std::string_view id) const {
  for (ChairIndex chair = 0; chair < chairs.size(); ++chair) {
    if (chairs[chair].id == id) return chair;
  }
  throw NotFound(fmt::format("this game has no seat {}", text::in_quotes(id)));
}

ChairIndex Roster::commander_of(Side side) const { return find(key_of(side)); }

bool Roster::has(Side side) const {
  return std::any_of(chairs.begin(), chairs.end(), [side](const Chair& chair) { return chair.side == side; });
}

ChairIndex Roster::acting_for(ChairIndex chair) const {
  return chairs.at(chair).is_empty() ? commander_of(chairs[chair].side) : chair;
}

bool Roster::is_sitting() const {
  return std::any_of(chairs.begin(), chairs.end(), [](const Chair& chair) { return chair.held; }) ||
         std::none_of(chairs.begin(), chairs.end(), [](const Chair& chair) { return chair.is_empty(); });
}

Roster campaign_roster(const campaign::Scenario& scenario, int staff) {
  Roster roster;
  roster.chairs.push_back(
      {"french", Side::French, Role::Commander, title_of(scenario, scenario.commander, "The commander")});
  roster.chairs.push_back(
      {"second", Side::French, Role::Second, title_of(scenario, scenario.second, "The second in command")});
  for (int number = 1; number <= staff; ++number) {
    roster.chairs.push_back(
        {fmt::format("staff-{}", number), Side::French, Role::Staff, fmt::format("Staff officer {}", number)});
  }
  if (scenario.british_side) roster.chairs.push_back({"british", Side::British, Role::Commander, "Britain"});
  return roster;
}

Roster battle_roster(const battle::Scenario& scenario, Grouping grouping, std::vector<ChairIndex>& leaders) {
  Roster roster;
  leaders.resize(scenario.brigades.size());
  for (const Side side : both_sides) {
    const std::string& commander = scenario.armies[side].commander;
    roster.chairs.push_back({std::string(key_of(side)), side, Role::Commander,
                             commander.empty() ? std::string(country_of(side)) : commander});
    seat_troops(scenario, side, grouping, roster, leaders);
  }
  return roster;
}

}  // namespace leeward::company
