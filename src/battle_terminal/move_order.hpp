// An order to move, in words: "column forward 4", "to Simgrad", "wheel left 45".
#pragma once

#include "battle_terminal/phrase.hpp"
#include "tabletop/box.hpp"

namespace leeward::battle_terminal {

struct MoveOrder {
  // Degrees clockwise: from north, or if `from_facing` from the way that the mover faces.
  struct Direction {
    int degrees = 0;
    bool from_facing = false;
  };

  std::optional<Direction> going;
  std::optional<double> distance;   // With none, as far as it can.
  std::optional<tabletop::Box> to;  // It heads for the nearest point of this.
  std::optional<Direction> facing;
  std::optional<Vec> facing_towards;
  std::string formation;
};

// The pieces and brigades that an order opens with, which must be those of the side to act. Throws BadInput.
Things read_movers(Phrase& phrase, const Scene& scene);

// Reads all that is left of the phrase. Throws BadInput.
MoveOrder read_move_order(Phrase& phrase, const Scene& scene);

// What to ask `locate`, for a piece or a brigade. Throws BadInput.
Json fit_request(const MoveOrder& order, const Thing& mover, const Scene& scene);

}  // namespace leeward::battle_terminal
