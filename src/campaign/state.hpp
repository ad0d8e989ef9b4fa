// Paddy Griffith's invasion campaign as a state machine.
//
// Each turn France plans an expedition of two squadrons, runs the blockade, crosses, lands, and then defends, marches
// and attacks with every force ashore until each is lost or waiting. France wins on holding two quarters of London,
// and Britain when the turns run out. sequence.cpp is the sequence of play, and leads to every other rule.
#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "campaign/event.hpp"
#include "campaign/step.hpp"
#include "core/fixed_list.hpp"
#include "core/game.hpp"

namespace leeward::campaign {

// No expedition sails, and no force splits to sail, unless there is room for what may land.
inline constexpr std::uint8_t most_forces = 16;
inline constexpr std::uint8_t most_british_units = 12;
// Every town, or else every order, attack and merger for every force.
inline constexpr std::size_t most_listed_choices = most_forces * (5 + most_quarters + most_forces);
static_assert(most_listed_choices > most_sites);

enum class Passage : std::uint8_t { InPort, Stopped, Out, Provisioned, Sailing, Offshore, Landed, Home, Lost };

struct Squadron {
  Force aboard;
  Passage passage = Passage::InPort;
  bool got_out = false;
  HalfWeeks food{};
  geo::Direction drift = geo::Direction::Anticlockwise;
  std::optional<geo::BeachId> landfall{};

  friend bool operator==(const Squadron&, const Squadron&) = default;
};

// The latest voyage. It stays, spent, until the next one begins.
struct Voyage {
  FixedList<Squadron, 2> squadrons{};  // The senior general's first.
  FrenchPortId port = 0;
  std::optional<Place> captured_port{};  // Where a force in captured shipping sailed from.
  geo::BeachId target = 0;
  HalfWeeks crossing{};
  bool secret = false;  // Britain does not know its port, target or generals.

  friend bool operator==(const Voyage&, const Voyage&) = default;
};

enum class Stage : std::uint8_t { Plan, Deploy, Foothold, Orders, March, Roll, FrenchWin, BritishWin };

struct State {
  using Step = campaign::Step;
  using Event = campaign::Event;

  // The scenario must outlive the state and its copies.
  explicit State(const Scenario& fixed, Report report = {});

  Actor to_act() const {
    if (stage == Stage::Roll) return Actor::Chance;
    if (winner()) return Actor::Nobody;
    return stage == Stage::Deploy ? Actor::British : Actor::French;
  }

  std::optional<Side> winner() const {
    if (stage == Stage::FrenchWin) return Side::French;
    if (stage == Stage::BritishWin) return Side::British;
    return std::nullopt;
  }

  Choices choices() const;
  // The same, in lists that are used again.
  void list_choices(Choices& found) const;
  std::array<Outcome<Step>, die_faces> outcomes() const;
  PendingRoll pending_roll() const;
  Objection objection(const Step& step) const;
  // The step must raise no objection.
  void apply(const Step& step, Report report);
  // The same rules, compiled again with the reports left out.
  void apply(const Step& step);
  void apply(Die die);
  State view(Seat seat) const;

  const Rules& rules() const { return scenario->rules; }
  const Map& map() const { return scenario->map; }
  const Force* find_force(ForceId id) const;
  Force& force(ForceId id);
  const Force& force(ForceId id) const;

  friend bool operator==(const State&, const State&) = default;

  const Scenario* scenario;
  std::uint16_t turn = 0;
  Stage stage = Stage::Plan;

  // What the present stage is about.
  Roll roll = Roll::Blockade;
  ForceId acting = 0;
  std::uint8_t squadron = 0;
  std::uint8_t quarter = 0;
  Miles march_range{};

  Voyage voyage{};
  FixedList<Force, most_forces> forces{};
  FixedList<Place, most_british_units> zones{};
  bool deployment_due = false;

  Sites held{};
  Sites burned{};
  Sites ever_struck{};  // Captured or burned at some time.
  Quarters quarters_held{};
  Quarters quarters_burned{};

  ForceId forces_raised = 0;
  std::uint16_t landings = 0;
};

static_assert(Game<State>);

}  // namespace leeward::campaign
