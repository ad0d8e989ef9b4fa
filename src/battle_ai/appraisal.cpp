#include "battle_ai/appraisal.hpp"

#include <algorithm>

#include "battle/charge.hpp"

namespace leeward::battle_ai {
namespace {

// Shares of a town's points. A town counts in full if it is needed to win, or is held by a side that is winning.
constexpr double worth_of_a_spare_town = 0.7;
constexpr double worth_of_holding_when_losing = 0.35;
// Beyond this many moves a battalion has no bearing on a town.
constexpr double horizon_in_moves = 3;
// How much of a battalion's strength tells against a town that it is next to, as an attacker and as a guard.
constexpr double weight_of_an_attacker = 0.6;
constexpr double weight_of_a_guard = 0.4;
// What a garrison's dice count for, with the barricade that keeps some attackers out.
constexpr double weight_of_a_garrison = 1.2;
// In weighing which towns to go for, a move spent on the way costs as much as so many dice to be fought.
constexpr double dice_for_a_move = 1;
// Even an empty town takes somebody to walk into it.
constexpr double least_opposition = 1;

double share_of(double ours, double theirs) { return ours * ours / (ours * ours + theirs * theirs); }

// Each enemy battalion is taken to be bound for the nearest town that is not its own, and to guard the nearest that is.
void count_enemy(const State& state, PieceId id, std::vector<Stake>& stakes) {
  const Vec at = position(state, id);
  const Side side = state.profile(id).side;
  const double dice = strength(state, id);
  const double horizon = stride(state) * horizon_in_moves;
  const double reach =
      std::min(horizon, striking_distance(state) + stride(state) * (moves_left(state, side) - 1) + 3 * inch);
  const TownId prize = nearest_town(state, at, reach, [&](TownId town) { return state.towns[town].owner != side; });
  if (prize != no_town)
    stakes[prize].theirs += dice * weight_of_an_attacker * (1 - from_town(state, prize, at) / horizon);
  const TownId ward =
      nearest_town(state, at, horizon / 2, [&](TownId town) { return state.towns[town].owner == side; });
  if (ward != no_town) stakes[ward].theirs += dice * weight_of_a_guard * (1 - from_town(state, ward, at) / horizon * 2);
}

// The cheapest towns, for their points, that would turn defeat into victory.
void mark_needed_towns(const State& state, std::vector<Stake>& stakes) {
  const battle::Scenario& scenario = *state.scenario;
  const bool attacking = state.active == scenario.attacker;
  const int shortfall = scenario.points_to_win - state.points(scenario.attacker);
  int needed = attacking ? shortfall : 1 - shortfall;
  if (needed <= 0) return;

  std::vector<std::pair<double, TownId>> bargains;
  const double reach = stride(state) * (moves_left(state, state.active) + 1);
  for (TownId town = 0; town < town_count(state); ++town) {
    const std::optional<Side> owner = state.towns[town].owner;
    if (attacking ? owner == state.active : owner != scenario.attacker) continue;
    const PieceId nearest = nearest_piece(state, town_centre(state, town), reach,
                                          [&](PieceId id) { return is_friend(state, id) && in_the_field(state, id); });
    if (nearest == no_piece) continue;
    const double moves = from_town(state, town, position(state, nearest)) / stride(state);
    const double cost = stakes[town].theirs + moves * dice_for_a_move;
    bargains.emplace_back(-scenario.towns[town].points / cost, town);
  }
  for (const TownId town : in_ascending_order(std::move(bargains))) {
    if (needed <= 0) break;
    const int points = scenario.towns[town].points;
    stakes[town].worth = points;
    needed -= points;
  }
}

}  // namespace

double Stake::gain_from(double dice) const {
  return theirs > 0 ? worth * (share_of(ours + dice, theirs) - share_of(ours, theirs)) : 0;
}

std::vector<Stake> appraise_towns(const State& state) {
  std::vector<Stake> stakes(town_count(state));
  const double holding = is_losing(state) ? worth_of_holding_when_losing : 1;
  for (TownId town = 0; town < town_count(state); ++town) {
    const bool held = state.towns[town].owner == state.active;
    Stake& stake = stakes[town];
    stake.worth = state.scenario->towns[town].points * (held ? holding : worth_of_a_spare_town);
    if (!held) stake.theirs = least_opposition;
    const PieceId garrison = state.towns[town].garrison;
    if (garrison != no_piece)
      (held ? stake.ours : stake.theirs) += mean_dice(defending_terms(state, garrison)) * weight_of_a_garrison;
  }
  for (PieceId id = 0; id < state.scenario->piece_count(); ++id) {
    if (is_enemy_in_the_field(state, id)) count_enemy(state, id, stakes);
  }
  mark_needed_towns(state, stakes);
  return stakes;
}

}  // namespace leeward::battle_ai
