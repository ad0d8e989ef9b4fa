#include "solver/hope.hpp"

namespace leeward::solver {
namespace {

constexpr double close_enough = 2e-5;
constexpr int most_rounds = 60;

}  // namespace

// The weights rise from nothing, so they are floors wherever the iteration stops.
Hope::Hope(const Relaxation& rules, const Fees& fees, bool blockade_may_lift, const Hope* next_turn,
           const Hope* after_strike)
    : rules_(&rules), fees_(fees), blockade_may_lift_(blockade_may_lift), after_strike_(after_strike) {
  const Drill& drill = rules.drill;
  const int grounds = rules.terrain.grounds();
  cells_.fill(std::vector<Cell>(index(0, grounds)));
  berths_.fill(std::vector<std::array<double, 4>>(drill.size()));
  sailing_.fill(std::vector<double>(drill.size()));
  waiting_.assign(index(0, grounds), 1);
  for (int ground = 0; ground < grounds && next_turn != nullptr; ++ground) {
    for (ConditionId id = 0; id < drill.size(); ++id) {
      waiting_[index(id, ground)] =
          next_turn->seeking(drill.rested(id), ground, unhindered) * (origin_of(ground) == Home ? fees.guard : 1);
    }
  }

  for (int round = 0; round < most_rounds; ++round) {
    double change = 0;
    for (int ground = 0; ground < grounds; ++ground) {
      for (ConditionId id = drill.size(); id-- > 0;) change = std::max(change, raise(id, ground));
    }
    if (rules.shipping > 0) raise_voyages();
    if (change < close_enough && round > 0) break;
  }
}

Hope::Origin Hope::origin_of(int ground) const {
  if (ground < rules_->terrain.abroad) return Home;
  return ground == rules_->terrain.abroad ? Abroad : Island;
}

double Hope::active(ConditionId id, int ground, bool ships, Posture posture) const {
  if (rules_->counts_as_victory(id)) return 0;
  const Cell& cell = cells_[ships ? 1 : 0][index(id, ground)];
  const Origin origin = origin_of(ground);
  double least = ships ? sailing_[origin][id] : 1;
  if (origin == Island) return std::min({least, cell.attack, waiting(id, ground)});
  if (posture.defend) least = std::min(least, cell.defend);
  if (posture.manoeuvre) least = std::min(least, ground == 0 && posture.forced_out ? cell.withdraw : cell.manoeuvre);
  if (posture.attack) least = std::min(least, cell.attack);
  return posture.wait ? std::min(least, waiting(id, ground)) : least;
}

double Hope::seeking(ConditionId id, int ground, Posture posture) const {
  return rules_->shipping * active(id, ground, true, posture) +
         (1 - rules_->shipping) * active(id, ground, false, posture);
}

double Hope::inland(ConditionId id, const Spot& spot, bool takes_island) const {
  if (takes_island && origin_of(spot.ground) == Island) return seeking(id, spot.ground, unhindered);
  const double away = active(id, spot.ground, false, unhindered);
  return spot.london_in_reach ? std::min(away, active(id, 0, false, unhindered)) : away;
}

double Hope::on_beach(ConditionId id, const Spot& spot) const {
  double least = 1;
  for (const Relaxation::Reception& reception : rules_->receptions(id, spot.near_london)) {
    double weight = 1;
    for (const auto& [ashore, chance] : reception) weight -= chance * (1 - inland(ashore, spot, true));
    least = std::min(least, weight);
  }
  return least;
}

// A force keeps its ships wherever it marches, and every town that it takes is a port.
double Hope::following(const Sequel& sequel, ConditionId id, int ground, bool ships, bool withdrawing) const {
  if (rules_->counts_as_victory(id)) return 0;
  if (sequel.next == Next::Waiting) return waiting(id, ground);
  if (sequel.next == Next::Orders) {
    return sequel.taken && ground > 0 && !ships ? seeking(id, ground, sequel.posture)
                                                : active(id, ground, ships, sequel.posture);
  }
  if (origin_of(ground) != Home) return active(id, ground, ships, sequel.posture);
  const int nearest = ground - rules_->terrain.reach(sequel.range);
  const double outside = active(id, std::max(nearest, 1), ships, sequel.posture);
  return nearest > 0 || withdrawing ? outside : std::min(outside, active(id, 0, ships, sequel.posture));
}

double Hope::roll(ConditionId id, int ground, bool ships, Deed deed, bool withdrawing) const {
  const std::vector<int>& dockyards = rules_->terrain.dockyard_bands;
  const bool at_dockyard = deed == Deed::AttackTown && after_strike_ != nullptr &&
                           std::find(dockyards.begin(), dockyards.end(), ground) != dockyards.end();
  const auto least_after = [&](const Hope& hope, const Sequel& sequel) {
    double least = 1;
    for (ConditionId next = sequel.first; next <= sequel.last && sequel.next != Next::Lost; ++next) {
      least = std::min(least, hope.following(sequel, next, ground, ships, withdrawing));
    }
    return least;
  };
  double weight = 1;
  for (const Sequel& sequel : rules_->drill.sequels(id, deed, 0)) {
    const bool conquest = sequel.taken && origin_of(ground) == Home && rules_->scope == Scope::AllPlay;
    double least = sequel.next == Next::Victory || conquest ? 0 : least_after(*this, sequel);
    if (at_dockyard && sequel.struck) least = std::min(least, fees_.strike * least_after(*after_strike_, sequel));
    weight -= sequel.chance * (1 - least);
  }
  return std::max(0.0, weight);
}

Hope::Cell Hope::reckon(ConditionId id, int ground, bool ships) const {
  if (origin_of(ground) == Island) {
    const Terrain::Island& island = rules_->terrain.islands[ground - rules_->terrain.abroad - 1];
    double crossed = 1;
    for (const Spot& beach : island.far_beaches) crossed = std::min(crossed, on_beach(id, beach));
    for (const Spot& port : island.far_ports) crossed = std::min(crossed, inland(id, port, false));
    return {.attack = rules_->small_craft * crossed + (1 - rules_->small_craft) * waiting(id, ground)};
  }
  return {.defend = roll(id, ground, ships, Deed::Defend),
          .manoeuvre = roll(id, ground, ships, Deed::Manoeuvre),
          .withdraw = ground == 0 ? roll(id, ground, ships, Deed::Manoeuvre, true) : 1,
          .attack = roll(id, ground, ships, ground == 0 ? Deed::AttackLondon : Deed::AttackTown)};
}

double Hope::raise(ConditionId id, int ground) {
  if (rules_->counts_as_victory(id)) return 0;
  double change = 0;
  for (const bool ships : {true, false}) {
    if (ships && rules_->shipping == 0) continue;
    Cell& cell = cells_[ships ? 1 : 0][index(id, ground)];
    const Cell fresh = reckon(id, ground, ships);
    change =
        std::max({change, fresh.attack - cell.attack, fresh.manoeuvre - cell.manoeuvre, fresh.defend - cell.defend});
    cell = fresh;
  }
  return change;
}

void Hope::raise_voyages() {
  const Drill& drill = rules_->drill;
  for (ConditionId id = 0; id < drill.size(); ++id) raise_berths(id);
  for (ConditionId id = 0; id < drill.size(); ++id) {
    if (drill.condition(id).quarters == 0 && !rules_->counts_as_victory(id)) raise_sailing(id);
  }
}

void Hope::raise_berths(ConditionId id) {
  const Terrain& terrain = rules_->terrain;
  std::array<double, Origins> beach{1, 1, 1};
  std::array<double, Origins> port{1, 1, 1};
  for (const Spot& spot : terrain.spots)
    beach[origin_of(spot.ground)] = std::min(beach[origin_of(spot.ground)], on_beach(id, spot));
  for (const Spot& spot : terrain.ports)
    port[origin_of(spot.ground)] = std::min(port[origin_of(spot.ground)], inland(id, spot, false));
  for (const Origin origin : {Home, Abroad, Island}) {
    const double landing =
        std::min(beach[Home], std::min(beach[Abroad], beach[Island]) * (origin == Home ? fees_.haven : 1));
    const double harboured = std::min({port[Home], port[Abroad], port[Island]});
    berths_[origin][id] = {port[origin], landing, harboured, std::min(landing, harboured)};
  }
}

Tally Hope::voyage_from(Origin origin, const Condition& condition) const {
  Tally best;
  for (const Relaxation::Parts& parts : rules_->splits(condition)) {
    std::array<std::array<Tally, 4>, 3> worths;
    for (std::size_t part = 0; part < parts.size(); ++part) {
      Condition half = parts[part];
      half.rolls = condition.rolls;
      half.momentum = condition.momentum;
      for (std::size_t berth = 0; berth < 4; ++berth) {
        worths[part][berth] = rules_->tally(half, [&](ConditionId id) { return berths_[origin][id][berth]; });
      }
    }
    const auto worth = [&](Part part, Berth berth) { return worths[static_cast<int>(part)][static_cast<int>(berth)]; };
    for (const bool blockade : {true, false}) {
      if (!blockade && !blockade_may_lift_) continue;
      for (const Gamble& gamble : rules_->voyages(condition.units > 1, blockade))
        best = better_of(best, gamble.mean(worth, 1, fees_.birth));
    }
  }
  return best;
}

void Hope::raise_sailing(ConditionId id) {
  const Condition condition = rules_->drill.condition(id);
  const int wanted = rules_->scenario.rules.quarters_to_win;
  for (const Origin origin : {Home, Abroad, Island}) {
    const Tally voyage = voyage_from(origin, condition);
    for (Condition each = condition; each.quarters < wanted; ++each.quarters) {
      sailing_[origin][rules_->drill.id(each)] = std::max(0.0, voyage.short_of(wanted - each.quarters));
    }
  }
}

}  // namespace leeward::solver
