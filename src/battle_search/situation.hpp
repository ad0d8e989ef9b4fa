// How one battalion stands towards the enemy and its objective, and so what a place on the table is worth to it.
#pragma once

#include <optional>

#include "battle_search/front.hpp"
#include "battle_search/weights.hpp"

namespace leeward::battle_search {

struct Posting {
  PieceId unit = 0;
  TownId objective = no_town;
  double boldness = 1;
};

struct Place {
  Vec at;
  Vec forward;
  Formation formation = Formation::Line;
  bool stays = false;
  double worth = 0;  // With its shot.
  double shot = 0;
  const Foe* target = nullptr;
};

class Situation {
 public:
  Situation(const State& state, Front& front, const Footing& weights, const Posting& posting);

  // Null if no enemy is near enough to matter, and then nothing else may be asked.
  const Foe* nearest() const { return nearest_; }
  // Of its objective.
  const std::optional<Box>& town() const { return town_; }
  bool guarding() const { return guarding_; }
  const Box& box_in(Formation formation) const { return figures_of(formation).box; }
  // From how far it could charge in its next move.
  double charge_range(Formation formation) const;
  bool is_under_fire(Vec at) const { return fire_on(at) > 0; }
  // What it would face from there: its best target, the nearest enemy, or if none is close its objective.
  Vec aim_from(Vec at) const;

  Place weighed(Place place) const;
  // Tells those that are still to move.
  void settle(const Place& place);

 private:
  struct Near {
    Foe* foe = nullptr;
    double worth = 1;  // As a target.
    bool keeper = false;
    bool menace = false;
    Lane approach{};  // To the objective, if it is a menace.
  };

  struct Figures {
    double in_the_open = 0;
    double at_cover = 0;
    double dice = 0;
    Box box;
  };

  const Figures& figures_of(Formation formation) const { return figures_[formation == Formation::Line ? 0 : 1]; }
  void look_about();
  void size_up();
  double fire_on(Vec at) const;
  double worth_of_ground(const Place& place) const;

  const State& state_;
  Front& front_;
  const Footing& weights_;
  Posting posting_;
  Box own_ = state_.footprint(posting_.unit);
  double range_ = std::max(1.0, battle_ai::musket_range(state_));
  int moves_to_come_ = moves_left(state_, state_.active) - 1;
  int enemy_moves_ = moves_left(state_, enemy_of(state_.active));
  std::optional<Box> town_;
  bool guarding_ = false;
  double pull_ = 0;  // What a move nearer its objective is worth.
  int company_ = 0;  // The battalions within a move, itself among them.
  const Foe* nearest_ = nullptr;
  FixedList<Near, 16> near_;
  std::array<Figures, 2> figures_;
};

}  // namespace leeward::battle_search
