// Where a shared game stands, whichever kind it is, and whose business that is.
#pragma once

#include <bitset>
#include <optional>
#include <vector>

#include "battle/state.hpp"
#include "company/minutes.hpp"
#include "contact_game/proceedings.hpp"
#include "session/session.hpp"

namespace leeward::company {

// It is good until the next step.
struct Position {
  explicit Position(const session::Session& played);

  bool fighting() const { return battle != nullptr && battle->stage != battle::Stage::Over; }
  bool awaits_ruling() const { return proceedings != nullptr && proceedings->awaits_ruling(); }
  // Team-mates decide at the same time, each for their own troops.
  bool is_simultaneous() const;
  // No seat plays the side to act: it has none, or both sides left this battle to the computer.
  bool is_unseated() const { return side && session->player(*side) != session::human; }

  const session::Session* session;
  std::optional<Side> side;  // That is to decide.
  const campaign::State* campaign = nullptr;
  const contact_game::Proceedings* proceedings = nullptr;
  // These are set while a battle is on the table, and in its aftermath.
  const session::Playable* battle_in_play = nullptr;
  const battle::State* battle = nullptr;
  std::shared_ptr<const battle::Scenario> table;
  int fight = 0;
};

using Brigades = std::bitset<battle::most_brigades>;

// Each of these gives the chair that acts, which is never an empty one unless it is a commander's.
ChairIndex general_of(const Roster& roster, const campaign::Force& force);
// No chair for a side that has none.
ChairIndex field_commander(const Minutes& minutes, Side side);
ChairIndex leader_of(const Minutes& minutes, const battle::State& state, battle::BrigadeId brigade);

Brigades brigades_of(const Minutes& minutes, const battle::State& state, ChairIndex chair);

// Those who have yet to decide, the computer's seats among them.
std::vector<ChairIndex> chairs_due(const Minutes& minutes, const Position& now);
bool is_among(ChairIndex chair, const std::vector<ChairIndex>& chairs);

}  // namespace leeward::company
