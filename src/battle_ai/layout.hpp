// A deployment worked out on a cleared table, and then made on the real one, where the pieces are in each other's way.
#pragma once

#include <optional>
#include <vector>

#include "battle_ai/measures.hpp"
#include "battle_ai/opponents.hpp"

namespace leeward::battle_ai {

inline Bounds own_zone(const State& view) { return view.scenario->armies[view.active].zone.value_or(Bounds()); }

class Layout {
 public:
  explicit Layout(const State& view);

  // With the enemy, and with those of its own pieces that have been given a place.
  const State& table() const { return table_; }
  bool placed(PieceId id) const { return table_.pieces[id].on_table(); }

  // There, or as near as brings it inside the zone. False if that ground is taken.
  bool place_at(PieceId id, const Pose& pose);
  // The nearest free ground, looking to either side before looking behind.
  void place_near(PieceId id, const Pose& pose);
  void take_back(PieceId id) { table_.lift(id, battle::Whereabouts::Lost); }

  Orders orders() const;

 private:
  const State& view_;
  State table_;
};

}  // namespace leeward::battle_ai
