#include "analysis/voyage_odds.hpp"

#include <algorithm>

#include "campaign/voyage.hpp"

namespace leeward::analysis {
namespace {

using campaign::Passage;
using campaign::Squadron;

bool turned_back(const Squadron& squadron) {
  return squadron.passage == Passage::Home || squadron.passage == Passage::Lost;
}

Fate fate_on_failing(campaign::Roll roll) {
  if (roll == campaign::Roll::Stopped) return Fate::Blockade;
  if (roll == campaign::Roll::Arrival) return Fate::Storm;
  return roll == campaign::Roll::Disembark ? Fate::Indecision : Fate::Hunger;
}

// Once the fleet is across, all that matters of a squadron's food is which delays it would outlast.
int food_that_matters(const campaign::State& state, const Squadron& squadron) {
  if (squadron.passage == Passage::Provisioned) return squadron.food.count;
  if (squadron.passage != Passage::Sailing && squadron.passage != Passage::Offshore) return 0;
  const campaign::Table& delays = state.rules().table(campaign::Roll::Disembark);
  return static_cast<int>(std::count_if(delays.begin(), delays.end(), [&](const campaign::Row& row) {
    return campaign::food_lasts(squadron.food, state.voyage.crossing + row.weeks);
  }));
}

std::array<int, 16> voyage_key(const campaign::State& state) {
  std::array<int, 16> key{static_cast<int>(state.roll)};
  std::size_t next = 1;
  if (state.roll == campaign::Roll::DriftDistance) {
    key[next] = static_cast<int>(state.voyage.squadrons[state.squadron].drift);
  }
  for (const Squadron& squadron : state.voyage.squadrons) {
    key[++next] = static_cast<int>(squadron.passage);
    key[++next] = food_that_matters(state, squadron);
    key[++next] = squadron.landfall && !turned_back(squadron) ? *squadron.landfall : -1;
  }
  key[++next] = campaign::arrived_together(state.voyage) ? 1 : 0;
  for (const campaign::Force& force : state.forces) {
    key[++next] = force.id;
    key[++next] = force.units();
    key[++next] = static_cast<int>(force.standing);
  }
  return key;
}

// Troops that land together go on under one id.
bool got_inland(const campaign::State& state, const Squadron& squadron) {
  if (state.find_force(squadron.aboard.id) != nullptr) return true;
  return campaign::arrived_together(state.voyage) && !state.forces.empty();
}

void count_landing(VoyageOdds& odds, const campaign::State& state, Fraction chance) {
  odds.expedition[state.forces.empty() ? Fate::Beach : Fate::Inland] += chance;
  for (std::size_t index = 0; index < odds.squadrons.size(); ++index) {
    const Squadron& squadron = state.voyage.squadrons[index];
    if (turned_back(squadron)) continue;
    odds.squadrons[index][got_inland(state, squadron) ? Fate::Inland : Fate::Beach] += chance;
  }
  for (const campaign::Force& force : state.forces) odds.mean_units_inland += chance * Fraction::of(force.units(), 1);
}

}  // namespace

VoyageOdds voyage_odds(const campaign::State& state, const campaign::Plan& plan) {
  campaign::State start = state;
  start.forces.clear();
  start.apply(plan);
  start.deployment_due = false;
  if (start.stage == campaign::Stage::Deploy) start.apply(campaign::Ready{});

  VoyageOdds odds;
  const auto count = [&](const campaign::State& before, const campaign::State& after, Fraction chance) {
    const auto& squadrons = after.voyage.squadrons;
    for (std::size_t index = 0; index < squadrons.size(); ++index) {
      if (turned_back(before.voyage.squadrons[index]) || !turned_back(squadrons[index])) continue;
      odds.squadrons[index][fate_on_failing(before.roll)] += chance;
    }
    if (after.to_act() == Actor::Chance && after.roll != campaign::Roll::Shipping) return true;
    if (std::all_of(squadrons.begin(), squadrons.end(), turned_back)) {
      odds.expedition[fate_on_failing(before.roll)] += chance;
    } else {
      count_landing(odds, after, chance);
    }
    return false;
  };
  enumerate_merging<Fraction>(start, voyage_key, count);
  odds.any_inland = odds.expedition[Fate::Inland];
  odds.any_landed = odds.any_inland + odds.expedition[Fate::Beach];
  return odds;
}

VoyageOdds voyage_odds(const campaign::Scenario& scenario, const campaign::Plan& plan) {
  return voyage_odds(campaign::State(scenario), plan);
}

}  // namespace leeward::analysis
