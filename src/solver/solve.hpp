// What the campaign is worth to France, and how to play it.
#pragma once

#include <optional>
#include <vector>

#include "campaign/state.hpp"

namespace leeward::solver {

struct Landing {
  geo::BeachId beach = 0;
  double chance = 0;  // Of French victory in the whole game, after aiming here.
};

// For a turn that begins with no force ashore.
struct TurnPlan {
  int turn = 1;
  Landing landing;
  // The port to aim at instead, when a force is holding the island base.
  std::optional<campaign::SiteId> port_if_held{};
};

enum class Move : std::uint8_t { Defend, Manoeuvre, Attack, Wait };

// For a force under the commander, on the first turn, with every order open and no British near.
struct Maxim {
  Miles from_london;
  int units = 1;
  int momentum = 0;
  Move move = Move::Manoeuvre;
  bool waits_after_holding = false;
  double chance = 0;  // That this force takes London by itself.
};

struct LandingShare {
  geo::BeachId beach = 0;
  double share = 0;
};

struct Post {
  campaign::Place place;
  double units = 0;  // On average.
};

// The game against a British side. The mixes are those of the first turn, gathered by area, the largest first.
struct Equilibrium {
  double value = 0;  // An estimate, not a bound.
  // What each side gains, over the whole game, by answering the other's mix with its best reply.
  double french_gain = 0;
  double british_gain = 0;
  std::vector<LandingShare> landings{};
  std::vector<Post> posts{};
};

// Everything but `equilibrium` is for the game with no British side, under the scenario's commander and second.
struct Verdict {
  double lower = 0;                       // `best` wins at least this often.
  double upper = 1;                       // No play wins more often.
  double direct = 0;                      // The floor for play that lands only on London's own island.
  std::optional<geo::LandmassId> base{};  // The small island that the plan takes and holds, if that pays.
  std::vector<TurnPlan> turns{};          // The first twelve at most.
  std::vector<Landing> beaches{};         // The best first landings, well apart, the best first.
  std::vector<Maxim> maxims{};
  // `upper` again, in a game where striking the dockyards does nothing.
  double upper_without_dockyards = 1;
  // No play wins more often without merging forces or sailing in captured shipping.
  double upper_plain_play = 1;
  double upper_plain_play_without_dockyards = 1;
  std::optional<Equilibrium> equilibrium{};  // With a British side.
};

// Throws BadInput if the rules give too many positions to solve.
Verdict solve(const campaign::Scenario& scenario);

}  // namespace leeward::solver
