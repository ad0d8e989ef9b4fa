// A large battle made from a small one, to see how the cost grows with the number of units.
#pragma once

#include "battle/scenario.hpp"

namespace leeward::bench {

inline void add_copy(battle::Scenario& wide, const battle::Scenario& one, int east) {
  const auto towns = static_cast<battle::TownId>(wide.towns.size());
  const auto brigades = static_cast<battle::BrigadeId>(wide.brigades.size());
  const battle::PieceId pieces = wide.piece_count();
  for (battle::Town town : one.towns) {
    town.at.x += east;
    wide.towns.push_back(town);
  }
  for (battle::Feature feature : one.features) {
    std::vector<battle::Vec> points = feature.shape.points();
    for (battle::Vec& point : points) point.x += east;
    const double width = feature.shape.width();
    feature.shape = width > 0 ? tabletop::Shape::band(points, width) : tabletop::Shape::outline(points);
    wide.features.push_back(feature);
  }
  for (battle::Brigade brigade : one.brigades) {
    brigade.brigadier += pieces;
    brigade.end += pieces;
    for (battle::Route& route : brigade.routes) route.entry += towns;
    wide.brigades.push_back(brigade);
  }
  for (battle::Profile piece : one.pieces) {
    piece.brigade += brigades;
    piece.start.at.x += east;
    if (piece.start.in_town()) piece.start.town += towns;
    wide.pieces.push_back(piece);
  }
}

// So many copies of a battle on one long table, from west to east. Its zones must run the table's whole width.
// Each fire card lets as many times more brigades fire, or most of the units would have nothing to do.
inline battle::Scenario side_by_side(const battle::Scenario& one, int copies) {
  battle::Scenario wide = one;
  for (int copy = 1; copy < copies; ++copy) add_copy(wide, one, copy * static_cast<int>(one.table.east));
  wide.table.east *= copies;
  for (const Side side : both_sides) {
    if (std::optional<battle::Bounds>& zone = wide.armies[side].zone) zone->east = wide.table.east;
  }
  for (std::uint8_t& card : wide.rules.fire.cards) card = std::min<int>(card * copies, battle::all_brigades);
  wide.points_to_win *= copies;
  wide.index_terrain();
  return wide;
}

}  // namespace leeward::bench
