#include "solver/crossing.hpp"

#include <algorithm>
#include <cmath>

#include "campaign/voyage.hpp"

namespace leeward::solver {
namespace {

using campaign::Passage;
using campaign::Squadron;

bool before_crossing(const State& state) { return state.roll < campaign::Roll::Arrival; }

int index_among(std::vector<Force>& known, const Force& force) {
  const auto found = std::find_if(known.begin(), known.end(), [&](const Force& other) {
    return other.leader.general == force.leader.general && other.leader.post == force.leader.post &&
           other.generals == force.generals && other.units() == force.units() && other.options == force.options &&
           (force.standing == campaign::Standing::OnBeach || other.place == force.place);
  });
  const auto index = static_cast<int>(found - known.begin());
  if (found == known.end()) known.push_back(force);
  return index;
}

// Any two beaches will do, so long as they differ.
geo::BeachId stand_in_landfall(const State& state, std::size_t which) {
  const geo::BeachId target = state.voyage.target;
  return which == 0 ? target : state.map().coast->next_beach(target, geo::Direction::Clockwise);
}

}  // namespace

void add_landfalls(const State& blank, geo::BeachId target, std::vector<Landfall>& landfalls) {
  State state = blank;
  state.voyage = {.target = target};
  // The second squadron is never rolled for. It keeps the turn from ending.
  for (int squadron = 0; squadron < 2; ++squadron)
    state.voyage.squadrons.push_back({.aboard = {}, .passage = Passage::Sailing});
  campaign::proceed(state, {});

  const auto first = static_cast<std::ptrdiff_t>(landfalls.size());
  const auto at_sea = [](const State& each) { return each.voyage.squadrons[0].passage == Passage::Sailing; };
  roll_while(state, at_sea, [&](const State& arrived, double chance) {
    const std::optional<geo::BeachId> beach = arrived.voyage.squadrons[0].landfall;
    if (!beach) return;
    auto known = std::find_if(landfalls.begin() + first, landfalls.end(),
                              [&](const Landfall& landfall) { return landfall.beach == *beach; });
    if (known == landfalls.end()) known = landfalls.insert(known, {*beach});
    known->ways += static_cast<float>(std::round(chance * 216));
  });
}

Crossing::Crossing(const State& state) {
  State start = state;
  start.deployment_due = false;
  if (start.stage == campaign::Stage::Deploy) campaign::proceed(start, {});
  roll_while(start, before_crossing, [this](const State& crossed, double chance) { arrive(crossed, chance); });
}

// Each squadron that is still sailing either reaches the coast or is driven home.
void Crossing::arrive(const State& state, double chance) {
  FixedList<std::size_t, 2> sailing;
  for (std::size_t index = 0; index < state.voyage.squadrons.size(); ++index) {
    if (state.voyage.squadrons[index].passage == Passage::Sailing) sailing.push_back(index);
  }
  for (unsigned arriving = 0; arriving < 1U << sailing.size(); ++arriving) {
    State next = state;
    Case pattern;
    std::size_t arrivals = 0;
    for (std::size_t each = 0; each < sailing.size(); ++each) {
      Squadron& squadron = next.voyage.squadrons[sailing[each]];
      if ((arriving >> each & 1U) == 0) {
        campaign::send_home(next, squadron, campaign::Happening::DrivenHome, {});
        ++pattern.driven_home;
      } else {
        squadron.passage = Passage::Offshore;
        squadron.landfall = stand_in_landfall(state, arrivals++);
      }
    }
    pattern.arrivals = static_cast<Arrivals>(arrivals);
    disembark(next, pattern, chance);
    if (pattern.arrivals != Arrivals::Apart) continue;
    next.voyage.squadrons[1].landfall = next.voyage.squadrons[0].landfall;
    pattern.arrivals = Arrivals::Together;
    disembark(next, pattern, chance);
  }
}

void Crossing::disembark(State state, Case pattern, double chance) {
  if (pattern.arrivals != Arrivals::None) campaign::proceed(state, {});
  const Place first = state.map().shore(stand_in_landfall(state, 0));
  const auto offshore = [](const State& each) { return each.roll == campaign::Roll::Disembark; };
  const auto note = [&](const State& landed, double share) {
    Case outcome = pattern;
    std::size_t harboured = 0;
    for (const Force& force : landed.forces) {
      if (!sails_in(state.voyage, force)) continue;
      if (force.standing == campaign::Standing::OnBeach) {
        outcome.ashore[force.place == first ? 0 : 1] = index_among(troops_, force);
      } else {
        outcome.in_port[harboured++] = index_among(in_port_, force);
      }
    }
    auto known = std::find_if(cases_.begin(), cases_.end(), [&](const auto& entry) { return entry.first == outcome; });
    if (known == cases_.end()) known = cases_.insert(known, {outcome, 0});
    known->second += share;
  };
  roll_while(state, offshore, note, chance);
}

double Crossing::missing(const Case& pattern, double anywhere) {
  double chance = 1;
  for (int squadron = 0; squadron < pattern.driven_home; ++squadron) chance *= 1 - anywhere;
  return chance;
}

double Crossing::chance_of(std::size_t troops, double here, double anywhere) const {
  double total = 0;
  for (const auto& [pattern, chance] : cases_) {
    if (std::find(pattern.ashore.begin(), pattern.ashore.end(), static_cast<int>(troops)) == pattern.ashore.end())
      continue;
    double consort = 1;
    if (pattern.arrivals == Arrivals::Together) consort = here;
    if (pattern.arrivals == Arrivals::Apart)
      consort = (anywhere - here) * (pattern.ashore[0] == pattern.ashore[1] ? 2 : 1);
    total += chance * missing(pattern, anywhere) * here * consort;
  }
  return total;
}

bool before_arrival(const State& state) {
  if (state.stage == campaign::Stage::Deploy) return true;
  if (state.stage != campaign::Stage::Roll) return false;
  const auto& squadrons = state.voyage.squadrons;
  const auto arrived = [](const Squadron& squadron) { return squadron.landfall.has_value(); };
  return before_crossing(state) ||
         (state.roll == campaign::Roll::Arrival && std::none_of(squadrons.begin(), squadrons.end(), arrived));
}

bool sails_in(const campaign::Voyage& voyage, const Force& force) {
  return std::any_of(voyage.squadrons.begin(), voyage.squadrons.end(),
                     [&](const Squadron& squadron) { return squadron.aboard.id == force.id; });
}

}  // namespace leeward::solver
