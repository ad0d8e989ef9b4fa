// The campaign against a British side: the mixes of the landing game for each turn, ready to be drawn from.
#pragma once

#include "core/generator.hpp"
#include "solver/landing_game.hpp"
#include "solver/strategy.hpp"

namespace leeward::solver {

using Posts = FixedList<Place, campaign::most_british_units>;

class Duel {
 public:
  struct Round {
    LandingMixes mixes;
    double failure = 1;  // Of the turn's expedition.
    std::vector<Aim> aims{};
    std::vector<std::uint32_t> aim_totals{};  // Running totals of weight.
    std::vector<Posts> orders{};              // In the order of their posts, the first post first.
    std::vector<std::uint32_t> order_totals{};
  };

  Duel(const Scenario& scenario, const Prospects& prospects, const Shores& shores);

  const Round& round(int turns_left) const { return rounds_[round_by_stage_[prospects_->stage_for(turns_left)]]; }
  // Of the expeditions of this many turns at the end of the game, if each is this much likelier to win.
  double failure(int turns, double LandingMixes::* gain = nullptr, double sign = 1) const;

  const Aim& draw_aim(int turns_left, Generator& generator) const;
  // The next post of a deployment that has begun with these.
  Place draw_post(int turns_left, const Posts& placed, Generator& generator) const;

 private:
  Round prepare(const State& turn, LandingMixes mixes, const Shores& shores, const Watch& watch) const;

  const Prospects* prospects_;
  std::vector<Round> rounds_;
  std::vector<std::size_t> round_by_stage_;
};

}  // namespace leeward::solver
