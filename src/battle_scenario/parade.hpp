// How an army is drawn up when its file does not say: brigades abreast along the front of its zone.
#pragma once

#include <functional>

#include "battle_scenario/read_brigades.hpp"

namespace leeward::battle_scenario {

class Parade {
 public:
  Parade(const std::vector<Posting>& postings, const battle::Scenario& scenario);

  // Whichever of north, east, south and west is nearest to the enemy's direction.
  std::int16_t facing(Side side) const { return facings_[side]; }
  // Where a piece belongs, whatever else is there. Nothing if it has neither a zone nor comrades to stand by.
  std::optional<tabletop::Vec> spot(battle::PieceId piece) const { return spots_[piece]; }

 private:
  BySide<std::int16_t> facings_;
  std::vector<std::optional<tabletop::Vec>> spots_;
};

// Tries points of an area half an inch apart, in ever wider squares.
std::optional<tabletop::Point> nearest_spot(tabletop::Vec wanted, const tabletop::Bounds& area,
                                            const std::function<bool(tabletop::Point)>& will_do);

}  // namespace leeward::battle_scenario
