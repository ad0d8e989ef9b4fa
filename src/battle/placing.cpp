#include "battle/placing.hpp"

namespace leeward::battle {
namespace {

// The first place tried is the exact least shift. If something is there, he looks in widening rings.
std::optional<Pose> place_aside(const State& state, PieceId brigadier, const Box& intruder, const Bounds& area) {
  constexpr int ring_gap = 25;
  constexpr int degrees_apart = 15;
  const Pose from = state.pieces[brigadier].pose;
  const Vec least = tabletop::way_off(state.footprint(brigadier), intruder);
  const int first_way = tabletop::bearing(least);
  const double span = area.east - area.west + area.north - area.south;
  for (int radius = static_cast<int>(length(least)) + 2; radius < span; radius += ring_gap) {
    for (int turn = 0; turn < 360; turn += degrees_apart) {
      Pose to = from;
      to.at = rounded(vec(from.at) + tabletop::heading(first_way + turn) * radius);
      if (inside(area, state.scenario->footprint(brigadier, to)) && standing_objection(state, brigadier, to).empty()) {
        return to;
      }
    }
  }
  return std::nullopt;
}

// In deployment he keeps to his zone, if it has room.
void give_way(State& state, PieceId brigadier, const Box& intruder, Report report) {
  const std::optional<Bounds>& zone = state.scenario->armies[state.profile(brigadier).side].zone;
  std::optional<Pose> to;
  if (state.phase == Phase::Deployment && zone) to = place_aside(state, brigadier, intruder, *zone);
  if (!to) to = place_aside(state, brigadier, intruder, state.scenario->table);
  if (!to) return;
  const Pose from = state.pieces[brigadier].pose;
  state.place(brigadier, *to);
  report(Moved{brigadier, Going::GivesWay, from, *to});
}

}  // namespace

Objection standing_objection(const State& state, PieceId piece, const Pose& pose) {
  if (pose.in_town()) {
    const PieceId garrison = state.towns[pose.town].garrison;
    return garrison == no_piece || garrison == piece ? Objection() : "a town holds only one battalion";
  }
  const Scenario& scenario = *state.scenario;
  const Box box = scenario.footprint(piece, pose);
  if (!inside(scenario.table, box)) return off_the_table;
  const Bounds bounds = box.bounds();
  if (scenario.town_index.any(bounds, [&](std::size_t town) { return overlap(box, scenario.towns[town].box()); })) {
    return "only a battalion can stop in a town, and it must go right in";
  }
  const bool crowded = state.any_near(bounds, [&](PieceId other) {
    return other != piece && (state.is_unit(other) || !state.is_unit(piece)) && overlap(box, state.footprint(other));
  });
  return crowded ? "it may pass through friends, but cannot stop on another piece" : Objection();
}

bool stands_off(const State& state, PieceId piece, const Pose& pose) {
  const Inches stand_off = state.rules().movement.stand_off;
  const Box box = state.scenario->footprint(piece, pose);
  return !state.any_near(box.bounds().grown(stand_off.hundredths), [&](PieceId other) {
    return state.is_enemy_unit(other, state.profile(piece).side) && distance(box, state.footprint(other)) < stand_off;
  });
}

void put(State& state, PieceId piece, const Pose& pose, Going how, Report report) {
  const Pose from = state.pieces[piece].pose;
  state.place(piece, pose);
  report(Moved{piece, how, from, state.pieces[piece].pose});
  if (pose.in_town()) {
    if (how != Going::Deploys) occupy(state, pose.town, report);
    return;
  }
  if (!state.is_unit(piece)) return;
  const Box box = state.footprint(piece);
  state.each_near(box.bounds(), [&](PieceId other) {
    if (!state.is_unit(other) && overlap(state.footprint(other), box)) give_way(state, other, box, report);
  });
}

void occupy(State& state, TownId town, Report report) {
  TownState& held = state.towns[town];
  if (held.garrison == no_piece || held.owner == state.profile(held.garrison).side) return;
  held.owner = state.profile(held.garrison).side;
  report(TownTaken{town, held.garrison});
}

}  // namespace leeward::battle
