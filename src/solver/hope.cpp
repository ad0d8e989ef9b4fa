#include "solver/hope.hpp"

#include <cmath>
#include <utility>

namespace leeward::solver {
namespace {

constexpr double close_enough = 1e-5;
constexpr int most_rounds = 20;
constexpr int most_sweeps_a_round = 4;

}  // namespace

// The weights rise from nothing, so they are floors wherever the iteration stops.
Hope::Hope(const Relaxation& rules, Terms terms) : rules_(&rules), terms_(std::move(terms)) {
  const std::size_t size = index(rules.drill.size(), 0);
  cells_.fill(std::vector<Cell>(size));
  limits_.fill(std::vector<Cell>(size, unlimited));
  berths_.fill(std::vector<std::array<double, 4>>(rules.drill.size()));
  sailing_.fill(std::vector<double>(rules.drill.size()));
  learn_waiting();
  for (int round = 0; round < most_rounds && revise_all() >= close_enough;) ++round;
  if (terms_.merging) allow_for_merging();
  limits_ = {};
}

Hope::Origin Hope::origin_of(int ground) const {
  if (ground == rules_->terrain.abroad) return Abroad;
  return ground == rules_->terrain.island() ? Island : Home;
}

bool Hope::may_have_ships(int ground) const {
  return terms_.shipping > 0 && (origin_of(ground) == Island ? terms_.on_islands : terms_.ships_ashore);
}

void Hope::learn_waiting() {
  const Drill& drill = rules_->drill;
  waiting_.assign(index(drill.size(), 0), 1);
  const std::vector<Rest> on_island{{terms_.rest_on_island}};
  for (ConditionId id = 0; id < drill.size(); ++id) {
    const int wanted = rules_->wanted() - drill.condition(id).quarters;
    for (int ground = 0; ground < rules_->terrain.grounds(); ++ground) {
      double& weight = waiting_[index(id, ground)];
      if (rules_->counts_as_victory(id)) weight = 0;
      for (const Rest& rest : origin_of(ground) == Island ? on_island : terms_.rests_ashore) {
        if (rest.to == nullptr) continue;
        const auto next_turn = [&](ConditionId rested) { return rest.to->seeking(rested, ground, unhindered); };
        weight = std::min(weight, (rules_->tally(drill.rested(id), next_turn) * rest.fee).short_of(wanted));
      }
      for (const Transfer& upset : terms_.upsets) weight = std::min(weight, upset.to->waiting(id, ground) / upset.fee);
    }
  }
}

double Hope::active(ConditionId id, int ground, bool ships, Posture posture) const {
  if (rules_->counts_as_victory(id)) return 0;
  const Cell& cell = cells_[ships ? 1 : 0][index(id, ground)];
  if (ground == rules_->terrain.island()) return std::min({cell[Sail], cell[Attack], cell[Wait]});
  double least = posture.forced_out ? 1 : cell[Sail];
  if (posture.defend) least = std::min(least, cell[Defend]);
  if (posture.manoeuvre) least = std::min(least, cell[posture.forced_out ? Withdraw : Manoeuvre]);
  if (posture.attack) least = std::min(least, cell[Attack]);
  return posture.wait ? std::min(least, cell[Wait]) : least;
}

double Hope::seeking(ConditionId id, int ground, Posture posture) const {
  const double without = active(id, ground, false, posture);
  if (!may_have_ships(ground)) return without;
  return without + terms_.shipping * (active(id, ground, true, posture) - without);
}

double Hope::inland(ConditionId id, const Spot& spot, bool takes_island) const {
  if (takes_island && origin_of(spot.ground) == Island) return seeking(id, spot.ground, unhindered);
  double least = active(id, spot.ground, false, unhindered);
  if (spot.london_in_reach) least = std::min(least, active(id, 0, false, unhindered));
  return spot.dockyard == 0 ? least : std::min(least, active(id, spot.dockyard, false, unhindered));
}

double Hope::on_beach(ConditionId id, const Spot& spot) const {
  double least = 1;
  for (const Relaxation::Reception& reception : rules_->receptions(id, spot.near_london)) {
    double weight = 1;
    for (const auto& [ashore, chance] : reception) weight -= chance * (1 - inland(ashore, spot));
    least = std::min(least, weight);
  }
  return least;
}

// Ships are kept only by a force that stays where it is. A dockyard further out than the force is always in reach.
double Hope::after_march(const Sequel& sequel, ConditionId id, int ground, bool ships, bool withdrawing) const {
  const Terrain& terrain = rules_->terrain;
  if (ground == terrain.abroad) return active(id, ground, ships, sequel.posture);
  const int nearest = terrain.band_of(ground) - terrain.reach(sequel.range);
  double least = active(id, std::max(nearest, 1), false, sequel.posture);
  if (ships) least = std::min(least, active(id, ground, true, sequel.posture));
  if (nearest <= 0 && !withdrawing) least = std::min(least, active(id, 0, false, sequel.posture));
  int dockyard = terrain.first_dockyard();
  while (dockyard < terrain.grounds() && terrain.band_of(dockyard) < nearest) ++dockyard;
  return dockyard == terrain.grounds() ? least : std::min(least, active(id, dockyard, false, sequel.posture));
}

double Hope::following(const Sequel& sequel, ConditionId id, int ground, bool ships, bool withdrawing) const {
  if (sequel.next == Next::Waiting) return waiting(id, ground);
  if (sequel.next == Next::March) return after_march(sequel, id, ground, ships, withdrawing);
  return sequel.taken && ground > 0 && !ships ? seeking(id, ground, sequel.posture)
                                              : active(id, ground, ships, sequel.posture);
}

double Hope::least_after(const Sequel& sequel, int ground, bool ships, bool withdrawing) const {
  if (sequel.next == Next::Victory) return 0;
  double least = 1;
  for (ConditionId next = sequel.first; next <= sequel.last && sequel.next != Next::Lost; ++next)
    least = std::min(least, following(sequel, next, ground, ships, withdrawing));
  return least;
}

// Any town may be counted as a port, and any dockyard as one that has not been struck before.
double Hope::after_attack(const Sequel& sequel, int ground, bool ships) const {
  double least = least_after(sequel, ground, ships, false);
  const Terrain& terrain = rules_->terrain;
  const double best_port = terrain.band_of(ground) <= terrain.best_port_band ? terms_.best_port : 1;
  const auto allow = [&](const Transfer& transfer, double further_fee) {
    const Hope& table = transfer.to != nullptr ? *transfer.to : *this;
    least = std::min(least, transfer.fee * further_fee * table.least_after(sequel, ground, ships, false));
  };
  if (sequel.taken) allow(terms_.capture, best_port);
  if (sequel.struck && ground >= terrain.first_dockyard()) {
    allow(terms_.burn_dockyard, 1);
    if (sequel.taken) allow(terms_.capture_dockyard, best_port);
  }
  return least;
}

double Hope::roll(ConditionId id, int ground, bool ships, Deed deed, bool withdrawing) const {
  double weight = 1;
  for (const Sequel& sequel : rules_->drill.sequels(id, deed, 0)) {
    weight -= sequel.chance * (1 - (deed == Deed::AttackTown ? after_attack(sequel, ground, ships)
                                                             : least_after(sequel, ground, ships, withdrawing)));
  }
  return std::max(0.0, weight);
}

Hope::Cell Hope::reckon(ConditionId id, int ground, bool ships) const {
  const Terrain& terrain = rules_->terrain;
  Cell cell{1, 1, 1, 1, waiting(id, ground), ships ? sailing_[origin_of(ground)][id] : 1};
  if (ground == terrain.island()) {
    double crossed = 1;
    for (const SpotId beach : terrain.far_beaches) crossed = std::min(crossed, on_beach(id, terrain.spots[beach]));
    for (const SpotId port : terrain.far_ports) crossed = std::min(crossed, inland(id, terrain.spots[port]));
    cell[Attack] = rules_->small_craft * crossed + (1 - rules_->small_craft) * cell[Wait];
    return cell;
  }
  cell[Defend] = roll(id, ground, ships, Deed::Defend);
  cell[Manoeuvre] = roll(id, ground, ships, Deed::Manoeuvre);
  cell[Withdraw] = ground == 0 ? roll(id, ground, ships, Deed::Manoeuvre, true) : cell[Manoeuvre];
  cell[Attack] = roll(id, ground, ships, ground == 0 ? Deed::AttackLondon : Deed::AttackTown);
  return cell;
}

double Hope::revise(ConditionId id, int ground) {
  double change = 0;
  const std::size_t here = index(id, ground);
  for (std::size_t ships = 0; ships < (may_have_ships(ground) ? 2U : 1U); ++ships) {
    const Cell fresh = reckon(id, ground, ships > 0);
    for (std::size_t order = 0; order < Orders; ++order) {
      double weight = std::min(fresh[order], limits_[ships][here][order]);
      for (const Transfer& upset : terms_.upsets)
        weight = std::min(weight, upset.to->cells_[ships][here][order] / upset.fee);
      change = std::max(change, std::abs(weight - std::exchange(cells_[ships][here][order], weight)));
    }
  }
  return change;
}

// Returns the largest change. A force that counts as a victory stays at nothing.
double Hope::revise_all() {
  revise_voyages();
  double most = 0;
  for (int sweep = 0; sweep < most_sweeps_a_round; ++sweep) {
    double change = 0;
    for (ConditionId id = rules_->drill.size(); id-- > 0;) {
      for (int ground = 0; ground < rules_->terrain.grounds() && !rules_->counts_as_victory(id); ++ground)
        change = std::max(change, covers(ground) ? revise(id, ground) : 0);
    }
    most = std::max(most, change);
    if (change < close_enough) break;
  }
  return most;
}

}  // namespace leeward::solver
