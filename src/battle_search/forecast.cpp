#include "battle_search/forecast.hpp"

#include "battle_search/balance.hpp"
#include "battle_search/errands.hpp"

namespace leeward::battle_search {
namespace {

class Forecaster {
 public:
  Forecaster(const State& state, const Judgement& judgement, const Scheme& scheme)
      : state_(state),
        scenario_(*state.scenario),
        judgement_(judgement),
        scheme_(scheme),
        balance_(state, judgement),
        plan_{std::vector<TownId>(scenario_.brigades.size(), no_town), errands_of(state, judgement),
              std::vector<bool>(scenario_.piece_count()), std::vector<TownId>(scenario_.piece_count(), no_town)} {}

  Forecast forecast() {
    muster();
    allot_brigades();
    if (!deploying_) allot_battalions();
    return {std::move(plan_), balance_.chance_of_winning()};
  }

 private:
  // A battalion that may be sent anywhere, and what it would add at each town.
  struct Free {
    PieceId id = 0;
    TownId home = no_town;  // If it is a garrison.
    TownId bound_for = no_town;
    double adds = 0;
    std::size_t row = 0;
  };

  double power(PieceId id) const { return strength(state_, id) + judgement_.muskets; }

  // Before it could close on the town.
  double moves_to(PieceId id, TownId town) const {
    const Side side = state_.profile(id).side;
    const battle::Piece& piece = state_.pieces[id];
    const std::optional<battle::Bounds>& zone = scenario_.armies[side].zone;
    const bool unplaced = deploying_ && zone && (side == state_.active || side == scenario_.attacker);
    const Vec from = unplaced ? battle_ai::clamped(town_centre(state_, town), *zone) : vec(piece.pose.at);
    const double head_start = state_.rules().melee.reach.hundredths + (piece.pose.in_town() ? inch : inch / 2);
    const bool halted = piece.halted_in != 0 && piece.halted_in >= state_.half_bound();
    return std::max(0.0, from_town(state_, town, from) - head_start) / stride(state_) + (halted ? 1 : 0);
  }

  double weight_at(Side side, TownId town, double moves) const {
    const double spare = moves_[side] - moves;
    if (spare <= 0) return 0;
    const bool guarding = balance_.is_held_by(side, town);
    const double far = guarding ? judgement_.far_for_a_guard : judgement_.far_for_an_attacker;
    const double tries = spare + judgement_.last_chance;
    return tries / (tries + judgement_.long_siege) * far / (far + moves) * (guarding ? judgement_.guard : 1);
  }

  // For one whose mind is not known, or not yet made up.
  template <typename Moves>
  void share_out(Side side, double force, const Moves& moves_to_town) {
    double sum = 0;
    shares_.assign(towns_, 0);
    for (TownId town = 0; town < towns_; ++town) {
      const double moves = moves_to_town(town);
      const double weight = weight_at(side, town, moves);
      const bool guarding = balance_.is_held_by(side, town);
      const double remoteness = (judgement_.enemy_roaming + moves) * (judgement_.enemy_roaming + moves);
      const double appeal =
          scenario_.towns[town].points * weight * (guarding ? judgement_.enemy_care : 1) / (remoteness * remoteness);
      shares_[town] = appeal * weight * (guarding ? judgement_.enemy_guard : judgement_.enemy_attack);
      sum += appeal;
    }
    for (TownId town = 0; town < towns_ && sum > 0; ++town) balance_.add(side, town, force * shares_[town] / sum);
  }

  // The enemy's may be on any of its routes, and is taken to have had the usual luck.
  void muster_flank_march(PieceId id) {
    const battle::Profile& profile = state_.profile(id);
    const std::vector<battle::Route>& routes = scenario_.brigades[profile.brigade].routes;
    const battle::FlankMarch march = state_.marches[profile.brigade];
    const bool own = profile.side == state_.active;
    const double pace = std::max(0.05, state_.rules().movement.flank_leg.chance());
    for (std::size_t route = 0; route < routes.size(); ++route) {
      if (own && route != march.route) continue;
      const int legs = routes[route].legs();
      const double legs_left = own ? legs - march.legs_covered : std::max(1.0, legs - state_.bound * pace);
      const Vec entry = town_centre(state_, routes[route].entry);
      const double force = power(id) * judgement_.flank_march / (own ? 1 : static_cast<double>(routes.size()));
      share_out(profile.side, force, [&](TownId town) {
        return legs_left / pace + (own && !deploying_ ? 1 : 0) + from_town(state_, town, entry) / stride(state_);
      });
    }
  }

  void muster_friend(PieceId id) {
    const TownId home = deploying_ ? no_town : state_.pieces[id].pose.town;
    if (const TownId errand = plan_.errands[id]; errand != no_town) {
      balance_.add(state_.active, errand, power(id) + judgement_.walls * judgement_.runner);
      plan_.detached[id] = errand;
    } else if (home != no_town && !is_quiet(state_, judgement_, home)) {
      balance_.add(state_.active, home, power(id) + judgement_.walls);
    } else {
      free_.push_back({id, home, home, home == no_town ? 0 : power(id) + judgement_.walls, adds_.size()});
      const double force = power(id);
      for (TownId town = 0; town < towns_; ++town)
        adds_.push_back(town == home ? free_.back().adds : force * weight_at(state_.active, town, moves_to(id, town)));
      if (home != no_town) balance_.add(state_.active, home, free_.back().adds);
    }
  }

  // As a share of all the points, for each move to come.
  double edge() const {
    double dice = 0;
    double hits = 0;
    int battalions = 0;
    for (PieceId id = 0; id < scenario_.piece_count(); ++id) {
      if (state_.profile(id).kind != Kind::Battalion) continue;
      const double sign = battle_ai::is_friend(state_, id) ? 1 : -1;
      const bool lost = state_.pieces[id].where == battle::Whereabouts::Lost;
      dice += lost ? 0 : sign * power(id);
      hits -= sign * (state_.pieces[id].hits + (lost ? state_.boxes_left(id) : 0));
      ++battalions;
    }
    return dice / 3 * judgement_.numbers + hits / std::max(1, battalions) * judgement_.wear;
  }

  void muster() {
    for (PieceId id = 0; id < scenario_.piece_count(); ++id) {
      const battle::Piece& piece = state_.pieces[id];
      const Side side = state_.profile(id).side;
      if (state_.profile(id).kind != Kind::Battalion || piece.where == battle::Whereabouts::Lost) continue;
      if (!piece.on_table()) {
        muster_flank_march(id);
      } else if (side == state_.active) {
        muster_friend(id);
      } else if (piece.pose.in_town()) {
        balance_.add(side, piece.pose.town, power(id) + judgement_.walls);
      } else {
        share_out(side, power(id), [&](TownId town) { return moves_to(id, town); });
      }
    }
    balance_.add_edge(edge() * moves_[state_.active]);
  }

  void recall(Free& unit) {
    if (unit.bound_for != no_town) balance_.add(state_.active, unit.bound_for, -unit.adds);
    unit.bound_for = no_town;
  }
  void send(Free& unit, TownId town, double adds) {
    unit.bound_for = town;
    unit.adds = adds;
    if (town != no_town) balance_.add(state_.active, town, adds);
  }

  template <typename Adds>
  TownId best_town(const Adds& adds) const {
    TownId best = no_town;
    double most = 0;
    for (TownId town = 0; town < towns_; ++town) {
      const double more = adds(town);
      const double gain = more > 0 ? balance_.gain_from(town, more) : 0;
      if (gain > most) best = town;
      most = std::max(most, gain);
    }
    return best;
  }

  void allot_brigade(BrigadeId brigade, std::span<Free> units) {
    for (Free& unit : units) {
      if (unit.home == no_town) recall(unit);
    }
    const auto together = [&](TownId town) {
      double sum = 0;
      for (const Free& unit : units) sum += unit.home == no_town ? adds_[unit.row + town] : 0;
      return sum;
    };
    const TownId ordered = scheme_.tasks[brigade].objective;
    const TownId town = plan_.objectives[brigade] = ordered != no_town ? ordered : best_town(together);
    for (Free& unit : units) {
      if (unit.home == no_town && town != no_town) send(unit, town, adds_[unit.row + town]);
    }
  }

  // Each in turn takes its best town, given the rest, and then thinks again.
  void allot_brigades() {
    for (int round = 0; round < 3; ++round) {
      for (std::size_t first = 0, end = 0; first < free_.size(); first = end) {
        const BrigadeId brigade = state_.profile(free_[first].id).brigade;
        while (end < free_.size() && state_.profile(free_[end].id).brigade == brigade) ++end;
        allot_brigade(brigade, {&free_[first], end - first});
      }
    }
  }

  void allot_battalions() {
    for (Free& unit : free_) {
      const BrigadeId brigade = state_.profile(unit.id).brigade;
      const TownId ordered = scheme_.tasks[brigade].objective;
      const auto adds = [&](TownId town) {
        const bool alone = town != unit.home && town != plan_.objectives[brigade];
        return adds_[unit.row + town] * (alone ? judgement_.detached : 1);
      };
      recall(unit);
      const bool obeys = ordered != no_town && adds(ordered) > 0;
      TownId town = obeys ? ordered : best_town(adds);
      if (unit.home != no_town && !obeys &&
          (town == no_town ||
           balance_.gain_from(town, adds(town)) < judgement_.inertia * balance_.gain_from(unit.home, adds(unit.home))))
        town = unit.home;
      send(unit, town, town == no_town ? 0 : adds(town));
      plan_.detached[unit.id] = town;
      plan_.released[unit.id] = town != unit.home && unit.home != no_town;
    }
    for (PieceId id = 0; id < scenario_.piece_count(); ++id) {
      if (state_.profile(id).kind == Kind::Battery) plan_.detached[id] = plan_.objectives[state_.profile(id).brigade];
    }
  }

  const State& state_;
  const battle::Scenario& scenario_;
  const Judgement& judgement_;
  const Scheme& scheme_;
  TownId towns_ = town_count(state_);
  bool deploying_ = state_.phase == battle::Phase::Deployment;
  BySide<int> moves_{moves_left(state_, Side::French), moves_left(state_, Side::British)};
  Balance balance_;
  std::vector<Free> free_;
  std::vector<double> adds_;  // A row of towns for each that is free.
  std::vector<double> shares_;
  battle_ai::Plan plan_;
};

}  // namespace

Forecast forecast(const State& view, const Judgement& judgement, const Scheme& scheme) {
  return Forecaster(view, judgement, scheme).forecast();
}

}  // namespace leeward::battle_search
