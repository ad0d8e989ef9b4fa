// A campaign whose contacts may be fought out: one game that holds the campaign and, during a fight, a battle.
// web/src/api/contact.ts gives the shape of its JSON.
#pragma once

#include <cstdint>
#include <memory>

#include "scenario/setup.hpp"
#include "session/playable.hpp"

namespace leeward::contact_game {

// Of the steps that this rule adds to a record.
inline constexpr int fights_format = 1;

struct Dice {
  std::uint64_t seed = 0;  // It also picks each contact's table.
  bool manual = false;
};

std::unique_ptr<session::Playable> start(const scenario::Setup& setup, Dice dice);

class Proceedings;
// Null if `start` did not give it.
const Proceedings* proceedings_of(const session::Playable& game);

}  // namespace leeward::contact_game
