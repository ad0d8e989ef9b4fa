// The seats of a shared game, and who sits in them.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "battle/scenario.hpp"
#include "campaign/scenario.hpp"
#include "core/actor.hpp"

namespace leeward::company {

// In place of a seat's id, for those who only watch.
inline constexpr std::string_view spectator = "spectator";

inline constexpr int most_staff = 24;
inline constexpr std::size_t longest_name = 40;

enum class Role : std::uint8_t { Commander, Second, Staff, Troops };
enum class Grouping : std::uint8_t { Side, Division, Brigade };

struct Chair {
  std::string id;  // "french", "british", "second", "staff-1", "french-1"...
  Side side = Side::French;
  Role role = Role::Commander;
  std::string title;
  std::string name{};      // Its holder's, if they gave one.
  std::string computer{};  // The opponent that plays it, if one does.
  bool held = false;       // Its link has been used.
  bool unseen = false;     // All its troops are on a flank march, so the enemy does not know of it.

  bool is_empty() const { return !held && computer.empty(); }
};

using ChairIndex = std::size_t;
inline constexpr ChairIndex no_chair = 9999;

struct Roster {
  std::vector<Chair> chairs;

  // Throws NotFound.
  ChairIndex find(std::string_view id) const;
  // The side must have seats.
  ChairIndex commander_of(Side side) const;
  bool has(Side side) const;
  // The chair itself, or its commander's if it is empty.
  ChairIndex acting_for(ChairIndex chair) const;
  // The computer does not begin until a person has sat down, unless there is no seat for one.
  bool is_sitting() const;
};

Roster campaign_roster(const campaign::Scenario& scenario, int staff);
// Also gives the chair of each brigade.
Roster battle_roster(const battle::Scenario& scenario, Grouping grouping, std::vector<ChairIndex>& leaders);

}  // namespace leeward::company
