#include "solver/sorties.hpp"

#include <set>

#include "campaign/voyage.hpp"
#include "solver/base.hpp"

namespace leeward::solver {
namespace {

constexpr std::array every_holding{Ports::None, Ports::Lesser, Ports::Any};

// A sum of endings, with the arithmetic that a Crossing asks of its values.
struct Story {
  explicit Story(double chance) {
    if (chance != 0) endings.push_back({chance});
  }
  explicit Story(std::vector<Sortie::Ending> all) : endings(std::move(all)) {}

  friend Story operator+(Story one, const Story& other) {
    one.endings.insert(one.endings.end(), other.endings.begin(), other.endings.end());
    return one;
  }
  friend Story operator*(Story story, double factor) {
    for (Sortie::Ending& ending : story.endings) ending.chance *= factor;
    return story;
  }
  friend Story operator*(const Story& one, const Story& other) {
    Story both(0);
    for (const Sortie::Ending& first : one.endings) {
      for (const Sortie::Ending& second : other.endings) {
        Sortie::Ending& ending = both.endings.emplace_back(first);
        ending.chance *= second.chance;
        for (const Islander& guest : second.guests) ending.guests.push_back(guest);
        for (const std::uint16_t slot : second.slots) ending.slots.push_back(slot);
      }
    }
    return both;
  }

  std::vector<Sortie::Ending> endings;
};

Story joining(const Islander& guest) {
  Story story(1);
  story.endings[0].guests.push_back(guest);
  return story;
}

Story filling(std::size_t slot) {
  Story story(1);
  story.endings[0].slots.push_back(static_cast<std::uint16_t>(slot));
  return story;
}

// For each landfall, the spots that it has under any of these aims.
std::vector<std::vector<SpotId>> spots_by_landfall(std::span<const std::vector<SpotId>> aims) {
  std::vector<std::vector<SpotId>> found;
  for (std::size_t landfall = 0; landfall < aims[0].size(); ++landfall) {
    std::set<SpotId> spots;
    for (const std::vector<SpotId>& aim : aims) spots.insert(aim[landfall]);
    found.emplace_back(spots.begin(), spots.end());
  }
  return found;
}

}  // namespace

Sorties::Sorties(const Relaxation& rules, const Roster& roster, double shipping)
    : rules_(&rules),
      roster_(&roster),
      shipping_(shipping),
      lodgings_(rules),
      sailings_(roster.kinds().size()),
      small_craft_(roster.kinds().size()) {
  for (const bool blockade : {true, false}) {
    for (unsigned absent = 0; absent <= rules.generals_missed; ++absent) {
      if ((absent & ~rules.generals_missed) != 0) continue;
      const auto launch = [&](geo::BeachId target) {
        return after(rules.start(blockade), plan_without(rules.scenario, absent, target));
      };
      add_voyages(launch, blockade, true, expeditions_[0]);
      if (absent > 0) continue;
      for (const Ports held : every_holding)
        expeditions_[1][index({blockade, held})] = expedition(false, {blockade, held});
    }
    for (std::size_t kind = 0; kind < sailings_.size() && shipping > 0; ++kind) {
      for (const Force& force : roster.kinds()[kind].in_halves) {
        const auto launch = [&](geo::BeachId target) { return rules.embarked(force, blockade, target); };
        add_voyages(launch, blockade, false, sailings_[kind]);
      }
    }
  }
  for (std::size_t kind = 0; kind < small_craft_.size(); ++kind) {
    for (const Force& force : roster.kinds()[kind].examples) add_small_craft(kind, force);
  }
}

void Sorties::add_voyages(const Venture::Launch& launch, bool blockade, bool aim_by_aim, BySeas& choices) {
  const Terrain& terrain = rules_->terrain;
  const auto with_ports = [&](const State& launched, const Gamble& gamble, const Terrain::Approach* approach) {
    const bool to_island = approach != nullptr && approach->island;
    for (const Ports held : {Ports::Lesser, Ports::Any}) {
      choices[index({blockade, held})].usual.push_back(
          by_gamble(launched, gamble, approach, to_island, held == Ports::Any ? terrain.ports : terrain.lesser_ports));
    }
  };
  for (const geo::BeachId target : rules_->crossings()) {
    const State launched = launch(target);
    const Crossing crossing(launched);
    for (const Terrain::Approach& approach : terrain.approaches) {
      if (crossing_roll(launched.map(), approach.example) != crossing_roll(launched.map(), target)) continue;
      choices[index({blockade})].usual.push_back(by_beach(crossing, approach, aim_by_aim));
      with_ports(launched, Gamble(launched, &approach.arrival), &approach);
    }
    const Gamble into_port(launched, nullptr);
    with_ports(launched, into_port, nullptr);
    for (const Ports held : every_holding)
      choices[index({blockade, held})].to_island_port.push_back(by_gamble(launched, into_port, nullptr, true, {}));
  }
}

// The island is taken to be a new one, and so gives a roll for shipping.
Sorties::Endings Sorties::storming_island(const Force& troops, bool near_london) const {
  Story story(0);
  double lost = 1;
  rules_->receive_at(troops, near_london, [&](const Force& inland, double chance) {
    story = story + joining(roster_->islander(inland, Duty::Active)) * (chance * (1 - shipping_));
    if (shipping_ > 0) story = story + joining(roster_->islander(inland, Duty::WithShips)) * (chance * shipping_);
    lost -= chance;
  });
  return (story + Story(lost)).endings;
}

// Unless it is weighed aim by aim, each landfall is given the best spot that it has under any aim.
Sortie Sorties::by_beach(const Crossing& crossing, const Terrain::Approach& approach, bool aim_by_aim) {
  const std::size_t landfalls = approach.landfalls.size();
  const auto ashore = [&](std::size_t troops, std::size_t landfall) {
    const Spot& spot = rules_->terrain.spots[approach.aims[0][landfall]];
    if (spot.ground != rules_->terrain.island()) return filling(troops * landfalls + landfall);
    return Story(storming_island(crossing.troops()[troops], spot.near_london));
  };
  const auto home = [&](std::size_t force) {
    return joining(roster_->islander(crossing.in_port()[force], Duty::Active));
  };

  std::vector<std::vector<LodgingId>> aims;
  const std::size_t step = aim_by_aim ? 1 : approach.aims.size();
  for (std::size_t first = 0; first < approach.aims.size(); first += step) {
    const std::vector<std::vector<SpotId>> spots = spots_by_landfall({approach.aims.data() + first, step});
    std::vector<LodgingId>& aim = aims.emplace_back();
    for (const Force& troops : crossing.troops()) {
      for (const std::vector<SpotId>& beaches : spots) aim.push_back(lodgings_.add(troops, beaches, {}));
    }
  }
  return {crossing.mean(approach.landfalls, ashore, home).endings, std::move(aims)};
}

// With no approach, the target is a held port. A half that drifts from an island is counted at home as well.
Sortie Sorties::by_gamble(const State& launched, const Gamble& gamble, const Terrain::Approach* approach,
                          bool to_island, const std::vector<SpotId>& ports) {
  const Terrain& terrain = rules_->terrain;
  const std::array<Force, 3> parts = Relaxation::troops_of(launched);
  std::vector<LodgingId> aim;
  const auto lodged = [&](const Force& troops, Berth berth) {
    aim.push_back(lodgings_.add(troops, berth == Berth::Port ? std::vector<SpotId>() : terrain.beaches,
                                berth == Berth::Beach ? std::vector<SpotId>() : ports));
    return filling(aim.size() - 1);
  };
  const auto story_of = [&](const Gamble::Party& party) {
    const Force& troops = parts[static_cast<std::size_t>(party.part)];
    Story at_home = joining(roster_->islander(troops, Duty::Active));
    if (party.berth == Berth::Home || (party.berth == Berth::Port && to_island)) return at_home;
    if (party.berth == Berth::Beach && to_island && approach != nullptr)
      return Story(storming_island(troops, rules_->scenario.near_london(launched.map().beach(approach->example).at)));
    const bool may_go_home = party.berth == Berth::Adrift && launched.voyage.captured_port.has_value();
    return lodged(troops, party.berth) * (may_go_home ? at_home : Story(1));
  };

  Story total(0);
  for (const auto& entry : gamble.endings()) {
    Story story(entry.second);
    for (const Gamble::Party& party : entry.first) story = story * story_of(party);
    total = total + (Gamble::both_adrift(entry.first) ? story * lodged(parts[2], Berth::Adrift) : story);
  }
  return {total.endings, {aim}};
}

void Sorties::add_small_craft(std::size_t kind, const Force& force) {
  const Terrain& terrain = rules_->terrain;
  const Story stays = joining(roster_->islander(force, Duty::Waiting)) * (1 - rules_->small_craft);
  for (const bool near_london : {false, true}) {
    std::vector<SpotId> spots = terrain.far_beaches;
    std::erase_if(spots, [&](SpotId spot) { return terrain.spots[spot].near_london != near_london; });
    if (spots.empty()) continue;
    std::vector<LodgingId> aim;
    Story crossed(0);
    double lost = 1;
    rules_->receive_at(force, near_london, [&](const Force& inland, double chance) {
      crossed = crossed + filling(aim.size()) * chance;
      aim.push_back(lodgings_.add(inland, {}, spots));
      lost -= chance;
    });
    for (std::vector<Sortie>& choices : small_craft_[kind])
      choices.push_back({(stays + (crossed + Story(lost)) * rules_->small_craft).endings, {aim}});
  }
  if (terrain.far_ports.empty()) return;
  small_craft_[kind][1].push_back(
      {(stays + filling(0) * rules_->small_craft).endings, {{lodgings_.add(force, {}, terrain.far_ports)}}});
}

}  // namespace leeward::solver
