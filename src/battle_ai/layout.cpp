#include "battle_ai/layout.hpp"

#include "battle/fit.hpp"
#include "battle/leg.hpp"
#include "battle/placing.hpp"
#include "battle_ai/draft.hpp"

namespace leeward::battle_ai {
namespace {

// Between neighbours, so that each can wheel.
constexpr double interval = 0.4 * inch;
constexpr double between_rows = 2.5 * inch;
// A row is this many half-footprints wide to either side, before a new one is begun behind it.
constexpr int places_in_a_row = 6;
constexpr int most_rows = 12;

// Moves a piece that holds another's place to ground that nobody is to have.
void step_aside(Draft& draft, const State& planned, PieceId id) {
  const Bounds zone = own_zone(planned);
  const Pose now = draft.state().pieces[id].pose;
  for (int radius = 3; radius * inch < zone.east - zone.west + zone.north - zone.south; radius += 2) {
    for (int degrees = 0; degrees < 360; degrees += 30) {
      const Vec at = clamped(vec(now.at) + tabletop::heading(degrees) * (radius * inch), zone.grown(-2 * inch));
      const Pose pose{rounded(at), now.facing, now.formation};
      if (standing_objection(planned, id, pose).empty() && draft.add_if_legal(battle::Moves::of({id, pose}))) return;
    }
  }
}

}  // namespace

Layout::Layout(const State& view) : view_(view), table_(view) {
  for (PieceId id = 0; id < view.scenario->piece_count(); ++id) {
    if (may_move(view, id)) take_back(id);
  }
}

bool Layout::place_at(PieceId id, const Pose& pose) {
  // The rules judge only a piece that is on the table, so it waits in a corner.
  table_.place(id, {});
  const std::optional<battle::Move> move = fit_move(table_, {id, pose}).move;
  if (move) {
    table_.place(id, move->to);
  } else {
    take_back(id);
  }
  return move.has_value();
}

void Layout::place_near(PieceId id, const Pose& pose) {
  const Box box = table_.scenario->footprint(id, pose);
  const double step = std::max(box.half_width, inch) + interval / 2;
  for (int row = 0; row < most_rows; ++row) {
    // A shallow zone has no room behind, so the rows also grow wider.
    const int widest = places_in_a_row * (1 + row / 2);
    for (int place = 0; place <= widest; place = place > 0 ? -place : 1 - place) {
      const Vec at = box.centre + right_of(box.forward) * (place * step) - box.forward * (row * between_rows);
      if (place_at(id, {rounded(at), pose.facing, pose.formation})) return;
    }
  }
}

Orders Layout::orders() const {
  Draft draft(view_);
  const auto astray = [&](PieceId id) {
    return may_move(view_, id) && placed(id) && draft.state().pieces[id].pose != table_.pieces[id].pose;
  };
  // Whoever is blocked clears his own ground for the rest, and tries again. Brigadiers go last, as they give way.
  for (const bool units : {true, false}) {
    for (const bool first_try : {true, false}) {
      for (PieceId id = 0; id < view_.scenario->piece_count(); ++id) {
        if (view_.is_unit(id) != units || !astray(id)) continue;
        const bool settled = draft.add_if_legal(battle::Moves::of({id, table_.pieces[id].pose}));
        if (!settled && first_try) step_aside(draft, table_, id);
      }
    }
  }
  return draft.done();
}

}  // namespace leeward::battle_ai
