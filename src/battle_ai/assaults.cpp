#include "battle_ai/assaults.hpp"

#include <algorithm>
#include <tuple>

#include "battle/charge.hpp"
#include "battle/placing.hpp"
#include "battle_ai/stations.hpp"

namespace leeward::battle_ai {
namespace {

// The attackers' dice for each of the defender's. A town repays a risk that a battalion in the open does not, and a
// side that is winning need take fewer. They are low because standing off to shoot uses up the day.
constexpr double odds_for_a_town = 0.7;
constexpr double odds_in_the_open = 0.9;
constexpr double odds_when_winning = 1.1;
constexpr double odds_at_the_last = 0.3;
// With so few moves left, a side that is losing has no time to soften a garrison first.
constexpr int last_moves = 2;
// At these odds one battalion is enough, and a second is better used elsewhere.
constexpr double odds_for_one_alone = 2.5;
// An enemy in the open is left alone unless it is this near the brigade's objective, or right in the way.
constexpr double near_the_objective = 12 * inch;
constexpr double in_the_way = 5.5 * inch;
// So many of the likeliest battalions are tried for each target.
constexpr std::size_t most_tried = 4;

struct Prospect {
  int priority = 0;  // The target's.
  PieceId target = 0;
  double promise = 0;  // The unit's.
  PieceId unit = 0;
};

int priority_of(const State& state, PieceId target) {
  if (const TownId town = town_kept_by(state, target); town != no_town) return 2 + state.scenario->towns[town].points;
  return state.profile(target).kind == Kind::Battery ? 1 : 0;
}

bool is_its_business(const State& state, const Plan& plan, PieceId unit, PieceId target, double range) {
  if (range < in_the_way || town_kept_by(state, target) != no_town) return true;
  const TownId objective = plan.objective_of(state, unit);
  return objective == no_town || from_town(state, objective, position(state, target)) < near_the_objective;
}

// Grouped by target, with the best target and its best attacker first.
std::vector<Prospect> prospects_of(const Marshal& marshal, const Plan& plan) {
  const State& state = marshal.state();
  std::vector<Prospect> prospects;
  for (PieceId unit = 0; unit < state.scenario->piece_count(); ++unit) {
    if (!is_friend(state, unit) || !plan.follows(state, unit)) continue;
    const Box own = state.footprint(unit);
    const bool column = state.pieces[unit].pose.formation == Formation::Assault;
    // One that has had its orders counts only where it stands.
    const double reach = marshal.awaits_orders(unit) ? striking_distance(state) : state.rules().melee.reach.hundredths;
    const Bounds near = own.bounds().grown(reach);
    state.each_near(near, [&](PieceId target) {
      if (!is_enemy_unit(state, target)) return;
      const Box box = state.footprint(target);
      if (!near.meets(box.bounds())) return;
      const double range = gap(own, box);
      if (range > reach || !is_its_business(state, plan, unit, target, range)) return;
      const double promise = strength(state, unit) + (column ? 1 : 0) - range / stride(state);
      prospects.push_back({priority_of(state, target), target, promise, unit});
    });
  }
  std::sort(prospects.begin(), prospects.end(), [](const Prospect& a, const Prospect& b) {
    return std::tuple(-a.priority, a.target, -a.promise, a.unit) <
           std::tuple(-b.priority, b.target, -b.promise, b.unit);
  });
  return prospects;
}

double odds_wanted(const State& state, PieceId target) {
  if (town_kept_by(state, target) == no_town) return is_losing(state) ? odds_in_the_open : odds_when_winning;
  return moves_left(state, state.active) <= last_moves && is_losing(state) ? odds_at_the_last : odds_for_a_town;
}

class Assaults {
 public:
  explicit Assaults(Marshal& marshal) : marshal_(marshal), state_(marshal.state()) {}

  void mount(std::span<const Prospect> prospects) {
    const PieceId target = prospects[0].target;
    const double defence = mean_dice(defending_terms(state_, target));
    FixedList<battle::Move, 2> party;
    std::optional<Box> taken;
    double dice = 0;
    std::size_t tried = 0;
    for (const Prospect& prospect : prospects) {
      if (engaged_[prospect.unit]) continue;
      if (party.room() == 0 || dice > defence * odds_for_one_alone || ++tried > most_tried) break;
      const std::optional<Pose> station = station_for(prospect, taken);
      if (!station) continue;
      dice += marshal_.supposing(party.push_back({prospect.unit, *station}), [&](const State& after) {
        return mean_dice(attacking_terms(after, prospect.unit, target));
      });
      taken = state_.scenario->footprint(prospect.unit, *station);
    }
    if (dice < defence * odds_wanted(state_, target)) return;
    for (const battle::Move& move : party) {
      engaged_.set(move.piece);
      if (!marshal_.order_if_allowed(move)) marshal_.stand(move.piece);
    }
  }

 private:
  std::optional<Pose> station_for(const Prospect& prospect, const std::optional<Box>& taken) {
    if (marshal_.awaits_orders(prospect.unit)) return assault_station(marshal_, prospect.unit, prospect.target, taken);
    if (!charge_objection(state_, {prospect.unit, prospect.target}).empty()) return std::nullopt;
    return state_.pieces[prospect.unit].pose;
  }

  Marshal& marshal_;
  const State& state_;
  std::bitset<battle::most_pieces> engaged_;
};

}  // namespace

void mount_assaults(Marshal& marshal, const Plan& plan) {
  const std::vector<Prospect> prospects = prospects_of(marshal, plan);
  Assaults assaults(marshal);
  for (std::size_t first = 0, end = 0; first < prospects.size() && !marshal.full(); first = end) {
    while (end < prospects.size() && prospects[end].target == prospects[first].target) ++end;
    assaults.mount({&prospects[first], end - first});
  }
}

}  // namespace leeward::battle_ai
