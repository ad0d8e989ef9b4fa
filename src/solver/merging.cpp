// A merged force has the better place, shipping, momentum and perhaps general of two, and their units, but one life.
// One part's weight is kept so low that, times the other's, it is no more than the whole's. That part is the one that
// waits, or else the one on whose ground the whole stands and whose ships it has.
#include "solver/hope.hpp"

namespace leeward::solver {
namespace {

constexpr double limits_met_within = 1e-6;
constexpr int most_limit_rounds = 100;

// Calls `visit(partner, whole)` for each force that could merge with this one, and each general that it might keep.
template <typename Visit>
void for_each_merger(const Relaxation& rules, ConditionId id, const Visit& visit) {
  const Drill& drill = rules.drill;
  const Condition own = drill.condition(id);
  for (ConditionId partner = 0; partner < drill.size(); ++partner) {
    const Condition other = drill.condition(partner);
    if (other.quarters != own.quarters || rules.counts_as_victory(partner)) continue;
    Condition whole{own.leader, std::max(own.rolls, other.rolls), own.quarters, std::max(own.momentum, other.momentum),
                    own.units + other.units};
    visit(partner, drill.id(whole));
    whole.leader = other.leader;
    if (other.leader != own.leader) visit(partner, drill.id(whole));
  }
}

bool has_rolls(const Drill& drill, ConditionId id) { return !drill.sequels(id, Deed::Manoeuvre, 0).empty(); }

void limit(double& weight, double whole, double partner) {
  if (whole < weight * partner) weight = whole / partner;
}

}  // namespace

// Unless the weights settle under their limits, none is a floor.
void Hope::allow_for_merging() {
  for (int round = 0; round < most_limit_rounds; ++round) {
    const std::vector<Cell> partners = heaviest_partners();
    for (bool falling = true; falling;) falling = limit_waiting(partners);
    const double excess = limit_orders(partners);
    if (std::max(excess, revise_all()) < limits_met_within) return;
  }
  cells_.fill(std::vector<Cell>(waiting_.size()));
  waiting_.assign(waiting_.size(), 0);
}

// For each order, the most that an active force can weigh if it leaves that order open to a whole that it joins. Any
// force leaves it open to withdraw.
Hope::Cell Hope::as_partner(ConditionId id, int ground) const {
  const auto weight = [&](Posture posture) { return active(id, ground, false, posture); };
  Cell most{};
  if (!has_rolls(rules_->drill, id)) {
    most.fill(std::max(weight({.defend = true}), weight({.wait = true})));
    return most;
  }
  most.fill(weight({.manoeuvre = true}));
  most[Defend] = weight({.defend = true, .manoeuvre = true});
  most[Withdraw] = weight({.manoeuvre = true, .forced_out = true});
  most[Attack] = weight({.manoeuvre = true, .attack = true});
  most[Wait] = weight({.manoeuvre = true, .wait = true});
  return most;
}

std::vector<Hope::Cell> Hope::heaviest_partners() const {
  std::vector<Cell> partners;
  partners.reserve(waiting_.size());
  for (ConditionId id = 0; id < rules_->drill.size(); ++id) {
    for (int ground = 0; ground < rules_->terrain.grounds(); ++ground) {
      Cell& most = partners.emplace_back(as_partner(id, ground));
      for (const Hope* table : terms_.partners) {
        const Cell other = table->as_partner(id, ground);
        for (std::size_t order = 0; order < Orders; ++order) most[order] = std::max(most[order], other[order]);
      }
    }
  }
  return partners;
}

// Returns whether any weight fell.
bool Hope::limit_waiting(const std::vector<Cell>& partners) {
  const Terrain& terrain = rules_->terrain;
  const std::vector<double> before = waiting_;
  for (ConditionId id = rules_->drill.size(); id-- > 0;) {
    std::vector<double> at_partner(terrain.grounds(), 1);
    for_each_merger(*rules_, id, [&](ConditionId partner, ConditionId whole) {
      for (int ground = 0; ground < terrain.grounds(); ++ground) {
        limit(at_partner[ground], waiting(whole, ground), partners[index(partner, ground)][Withdraw]);
        limit(waiting_[index(id, ground)], waiting(whole, ground),
              partners[index(partner, terrain.furthest_partner[ground])][Withdraw]);
      }
    });
    for (int ground = terrain.grounds(); ground-- > 0;) {
      double& weight = waiting_[index(id, ground)];
      for (int other = 0; other < terrain.grounds(); ++other)
        weight = std::min(weight, terrain.may_meet(ground, other) ? at_partner[other] : 1);
      if (terrain.stands_for_next(ground)) weight = std::min(weight, waiting(id, ground + 1));
    }
  }
  return before != waiting_;
}

// A whole that is out of rolls may defend, whatever its parts could have done.
void Hope::limit_by(ConditionId id, ConditionId partner, ConditionId whole, const std::vector<Cell>& partners) {
  const Terrain& terrain = rules_->terrain;
  const bool spent = !has_rolls(rules_->drill, whole);
  for (int ground = 0; ground < terrain.grounds(); ++ground) {
    const Cell& other = partners[index(partner, terrain.furthest_partner[ground])];
    for (std::size_t ships = 0; ships < (may_have_ships(ground) ? 2U : 1U); ++ships) {
      const Cell& together = cells_[ships][index(whole, ground)];
      const double last_stand = spent ? together[Defend] : 1;
      Cell& limits = limits_[ships][index(id, ground)];
      for (std::size_t order = 0; order < Orders; ++order)
        limit(limits[order], std::min(together[order], order == Sail ? 1 : last_stand),
              spent ? other[Withdraw] : other[order]);
    }
  }
}

// Returns the most by which a weight was over its limit.
double Hope::limit_orders(const std::vector<Cell>& partners) {
  double excess = 0;
  for (ConditionId id = rules_->drill.size(); id-- > 0;) {
    if (rules_->counts_as_victory(id)) continue;
    for_each_merger(*rules_, id,
                    [&](ConditionId partner, ConditionId whole) { limit_by(id, partner, whole, partners); });
    for (std::size_t ships = 0; ships < 2; ++ships) {
      for (int ground = rules_->terrain.grounds(); ground-- > 0;) {
        const std::size_t here = index(id, ground);
        const std::size_t beyond = rules_->terrain.stands_for_next(ground) ? here + 1 : here;
        for (std::size_t order = 0; order < Orders; ++order) {
          double& most = limits_[ships][here][order];
          most = std::min(most, limits_[ships][beyond][order]);
          double& weight = cells_[ships][here][order];
          excess = std::max(excess, weight - most);
          weight = std::min(weight, most);
        }
      }
    }
  }
  return excess;
}

}  // namespace leeward::solver
