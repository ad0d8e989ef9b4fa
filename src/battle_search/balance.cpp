#include "battle_search/balance.hpp"

namespace leeward::battle_search {
namespace {

// Points count for at least this much, or a side far behind would do itself harm to raise the doubt.
constexpr double least_worth_of_points = 0.05;

double doubt(double points, double chance) { return points * points * chance * (1 - chance); }

}  // namespace

Balance::Balance(const State& state, const Judgement& judgement)
    : judgement_(judgement), side_(state.active), contests_(town_count(state)) {
  const battle::Scenario& scenario = *state.scenario;
  const bool attacking = side_ == scenario.attacker;
  for (TownId town = 0; town < town_count(state); ++town) {
    Contest& contest = contests_[town];
    contest.points = scenario.towns[town].points;
    contest.ours = (state.towns[town].owner == scenario.attacker) == attacking;
    total_ += contest.points;
    add(contest.ours ? side_ : enemy_of(side_), town, judgement.empty_town);
  }
  needed_ = attacking ? scenario.points_to_win - 0.5 : total_ - scenario.points_to_win + 0.5;
}

double Balance::chance_with(const Contest& contest, double more) const {
  const double own = std::max(0.0, contest.own + more);
  const double attack = contest.ours ? contest.enemy : own;
  const double defence = contest.ours ? own : contest.enemy;
  const double crowded = attack + judgement_.crowding * defence;
  const double falls = attack > 0 ? attack * attack / (crowded * crowded + defence * defence) : 0;
  return contest.ours ? 1 - falls : falls;
}

void Balance::add(Side side, TownId town, double force) {
  Contest& contest = contests_[town];
  (side == side_ ? contest.own : contest.enemy) += force;
  const double chance = chance_with(contest, 0);
  mean_ += contest.points * (chance - contest.chance);
  variance_ += doubt(contest.points, chance) - doubt(contest.points, contest.chance);
  contest.chance = chance;
}

double Balance::standing(double mean, double variance) const {
  const double fog = judgement_.fog * total_;
  return (mean - needed_) / std::sqrt(std::max(0.0, variance) + fog * fog + 1);
}

double Balance::gain_from(TownId town, double force) const {
  const Contest& contest = contests_[town];
  const double chance = chance_with(contest, force);
  const double gained = contest.points * (chance - contest.chance);
  const double spread = doubt(contest.points, chance) - doubt(contest.points, contest.chance);
  return std::max(standing(mean_ + gained, variance_ + spread) - standing(mean_, variance_),
                  gained / (judgement_.fog * total_ + 1) * least_worth_of_points);
}

double Balance::chance_of_winning() const { return squashed(standing(mean_, variance_) * judgement_.sharpness); }

}  // namespace leeward::battle_search
