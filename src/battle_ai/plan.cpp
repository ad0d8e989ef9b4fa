#include "battle_ai/plan.hpp"

#include <algorithm>

#include "battle_ai/appraisal.hpp"

namespace leeward::battle_ai {
namespace {

// A garrison marches out only with the enemy further off than would call it back, so it never goes to and fro.
constexpr int threat_that_keeps_a_garrison = 3;
constexpr int threat_that_calls_for_a_garrison = 2;
// In moves. A town that is further off is a matter for a whole brigade.
constexpr int longest_errand = 2;
// Each bound in hand for an assault leaves this share of the doubt that it will succeed.
constexpr double chance_of_a_repulse = 0.4;
// A town so many moves off counts for a quarter of one that is at hand.
constexpr double patience_in_moves = 2.5;
// How much of their strength is counted on at the town that they are bound for.
constexpr double trust_in_an_errand = 0.65;
constexpr double trust_in_a_flank_march = 0.5;

// The battalions of a brigade that are free to go where it goes.
struct Force {
  BrigadeId brigade = 0;
  Vec middle;
  double dice = 0;
  double best_gain = 0;
};

class Planner {
 public:
  explicit Planner(const State& state)
      : state_(state),
        moves_(moves_left(state, state.active)),
        stakes_(appraise_towns(state)),
        plan_{std::vector<TownId>(state.scenario->brigades.size(), no_town),
              std::vector<TownId>(state.scenario->piece_count(), no_town),
              std::vector<bool>(state.scenario->piece_count())} {}

  Plan plan() {
    if (!deploying()) {
      release_garrisons();
      send_errands();
    }
    choose_objectives();
    return std::move(plan_);
  }

 private:
  bool deploying() const { return state_.phase == battle::Phase::Deployment; }
  bool held(TownId town) const { return state_.towns[town].owner == state_.active; }

  void release_garrisons() {
    if (!is_losing(state_)) return;
    for (TownId town = 0; town < town_count(state_); ++town) {
      const PieceId garrison = state_.towns[town].garrison;
      if (garrison == no_piece || !held(town) || is_threatened(state_, town, threat_that_keeps_a_garrison)) continue;
      const double reach = stride(state_) * (moves_ + 1);
      const TownId prize =
          nearest_town(state_, town_centre(state_, town), reach, [&](TownId other) { return !held(other); });
      plan_.released[garrison] = prize != no_town;
    }
  }

  // The richest empty town has the first call on the battalions near it.
  void send_errands() {
    std::vector<std::pair<int, TownId>> empty;
    for (TownId town = 0; town < town_count(state_); ++town) {
      if (state_.towns[town].garrison != no_piece || state_.scenario->towns[town].points == 0) continue;
      if (held(town) && !is_threatened(state_, town, threat_that_calls_for_a_garrison)) continue;
      if (keeper_of(state_, town) != no_piece) continue;
      empty.emplace_back(-state_.scenario->towns[town].points, town);
    }
    for (const TownId town : in_ascending_order(std::move(empty))) {
      const int moves = std::min(moves_, held(town) ? threat_that_calls_for_a_garrison : longest_errand);
      const double reach = stride(state_) * moves + state_.scenario->towns[town].size.hundredths / 2.0;
      const PieceId runner = nearest_piece(state_, town_centre(state_, town), reach, [&](PieceId id) {
        return is_friend(state_, id) && plan_.follows(state_, id) && state_.pieces[id].halted_in != state_.half_bound();
      });
      if (runner == no_piece) continue;
      plan_.errands[runner] = town;
      stakes_[town].ours += (strength(state_, runner) + state_.rules().melee.town_dice) * trust_in_an_errand;
    }
  }

  Force force_of(BrigadeId id) {
    const battle::Brigade& brigade = state_.scenario->brigades[id];
    Force force{.brigade = id, .middle = {}};
    int count = 0;
    for (PieceId unit = brigade.brigadier + 1; unit < brigade.end; ++unit) {
      if (state_.pieces[unit].where == battle::Whereabouts::Marching && state_.profile(unit).kind == Kind::Battalion) {
        stakes_[brigade.routes[state_.marches[id].route].entry].ours += strength(state_, unit) * trust_in_a_flank_march;
      }
      if (!plan_.follows(state_, unit)) continue;
      force.middle = force.middle + position(state_, unit);
      force.dice += strength(state_, unit);
      ++count;
    }
    force.middle = count > 0 ? force.middle * (1.0 / count) : position(state_, brigade.brigadier);
    return force;
  }

  // Less for each move on the way, and nothing if it cannot get there in time.
  double gain_at(const Force& force, TownId town) const {
    const double gain = stakes_[town].gain_from(force.dice);
    if (gain <= 0) return 0;
    const std::optional<Bounds>& zone = state_.scenario->armies[state_.active].zone;
    const Vec from = deploying() && zone ? clamped(town_centre(state_, town), *zone) : force.middle;
    const double moves = std::max(0.0, from_town(state_, town, from) - 3 * inch) / stride(state_);
    if (moves >= moves_) return 0;
    double repulsed = held(town) ? 0 : 1;
    for (int attempt = static_cast<int>(moves); attempt < moves_; ++attempt) repulsed *= chance_of_a_repulse;
    return gain * (1 - repulsed) / ((patience_in_moves + moves) * (patience_in_moves + moves));
  }

  std::pair<double, TownId> best_town(const Force& force) const {
    std::pair<double, TownId> best{0, no_town};
    const auto consider = [&](std::size_t town) {
      const double gain = gain_at(force, static_cast<TownId>(town));
      if (gain > best.first) best = {gain, static_cast<TownId>(town)};
    };
    const Bounds in_reach = Bounds::around(force.middle, stride(state_) * (moves_ + 1));
    state_.scenario->town_index.each(deploying() ? state_.scenario->table : in_reach, consider);
    return best;
  }

  // The brigade with most to gain chooses first, and the rest allow for it.
  void choose_objectives() {
    std::vector<Force> forces;
    for (std::size_t id = 0; id < state_.scenario->brigades.size(); ++id) {
      if (state_.scenario->brigades[id].side == state_.active) forces.push_back(force_of(static_cast<BrigadeId>(id)));
    }
    for (Force& force : forces) force.best_gain = best_town(force).first;
    std::sort(forces.begin(), forces.end(), [](const Force& a, const Force& b) {
      return a.best_gain != b.best_gain ? a.best_gain > b.best_gain : a.brigade < b.brigade;
    });
    for (const Force& force : forces) {
      const TownId town = best_town(force).second;
      plan_.objectives[force.brigade] = town;
      if (town != no_town) stakes_[town].ours += force.dice;
    }
  }

  const State& state_;
  int moves_;
  std::vector<Stake> stakes_;
  Plan plan_;
};

}  // namespace

Plan make_plan(const State& state) { return Planner(state).plan(); }

}  // namespace leeward::battle_ai
