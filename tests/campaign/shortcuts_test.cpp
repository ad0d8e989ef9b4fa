// Whatever is remembered or left out for the sake of speed must change nothing.
#include "ai/steady.hpp"
#include "campaign/landing.hpp"
#include "campaign/playout.hpp"
#include "campaign/ports.hpp"
#include "campaign/script.hpp"
#include "sample.hpp"

namespace leeward::campaign::test {
namespace {

constexpr int games_to_compare = sanitized ? 2 : 24;

// Two copies of a game take the same dice: one with the plain player and every report, and one by the quick path.
template <typename Quick>
void expect_the_same_game(State plain, Player player, Quick& quick_player, std::uint64_t seed) {
  State quick = plain;
  Generator dice(seed, Stream::Dice, 0);
  std::vector<Event> events;
  for (std::uint64_t step = 0; !plain.winner(); ++step) {
    if (const Seat side = side_of(plain.to_act())) {
      // NOLINTNEXTLINE(misc-const-correctness): the player draws from it.
      Generator whim(seed, Stream::Opponent, step);
      Generator same_whim = whim;
      plain.apply(player(plain.view(side), whim), Report(events));
      quick.apply(quick_player(quick.view(side), same_whim));
    } else {
      // The better of two, so that plenty gets ashore.
      const Die die{std::max(dice.pick(faces), dice.pick(faces))};
      plain.apply(die, Report(events));
      quick.apply(die);
    }
    ASSERT_TRUE(plain == quick) << "seed " << seed << ", step " << step;
  }
}

TEST(Shortcuts, PlayersWithAMemoryChooseAsThoseWithoutUnderAnyRules) {
  for (std::uint64_t variant = 0; variant < 8; ++variant) {
    Generator generator(variant, Stream::Opponent, 0);
    const Scenario& usual = scenario_for(standard, variant % 2 == 1);
    const Scenario scenario = variant < 2 ? usual : with_odd_rules(usual, generator);
    ai::SteadyPlayer steady;
    ai::RandomPlayer at_random;
    for (int seed = 0; seed < games_to_compare; ++seed) {
      expect_the_same_game(seed % 2 == 0 ? State(scenario) : mid_game(scenario, generator), ai::steady_step, steady,
                           seed);
    }
    expect_the_same_game(mid_game(scenario, generator), ai::random_step, at_random, variant);
  }
}

SiteId first_port_within(const Map& map, geo::BeachId shore, Miles radius) {
  for (SiteId id = 0; id < map.site_count(); ++id) {
    const Site& port = map.sites[id];
    if (port.port && (port.harbour == shore || geo::within(port.at, map.beach(shore).at, radius))) return id;
  }
  return no_site;
}

TEST(Shortcuts, TheMapRemembersWhatASearchOfEveryPortWouldFind) {
  Scenario scenario = scenario_for(standard);
  for (const int miles : {0, 2, 10}) {
    scenario.rules.port_radius = Miles::whole(miles);
    for (std::size_t index = 0; index < isles().coast->beaches().size(); index += 240 / games_to_compare) {
      const auto shore = static_cast<geo::BeachId>(index);
      ASSERT_EQ(enemy_port_at(State(scenario), shore), first_port_within(isles(), shore, Miles::whole(miles))) << index;
    }
  }
}

TEST(Shortcuts, TheMapRemembersTheShortestMarchToAnotherTown) {
  const Map& map = isles();
  std::vector<Place> places{town("Plymouth"), town("Cork"), town("London")};
  for (std::size_t index = 0; index < map.coast->beaches().size(); index += 4800 / games_to_compare) {
    places.push_back(map.shore(static_cast<geo::BeachId>(index)));
  }
  for (const Place& from : places) {
    if (map.is_small_island(from.landmass)) continue;
    Miles shortest = Miles::whole(1000);
    for (SiteId id = 0; id < map.site_count(); ++id) {
      if (id == from.town || map.sites[id].landmass != from.landmass) continue;
      shortest = std::min(shortest, map.overland(from, map.town(id)));
    }
    EXPECT_EQ(map.march_to_another_town(from), shortest);
    EXPECT_EQ(map.march_to_another_town(from), shortest) << "when asked again";
  }
}

TEST(Shortcuts, ASetOfSitesIsReadInOrderAcrossItsWords) {
  const std::vector<SiteId> ids{0, 31, 32, 63, 64, 200, 254};
  Sites sites;
  EXPECT_TRUE(no_sites(sites));
  for (const SiteId id : ids) EXPECT_FALSE(no_sites(Sites().set(id)));
  for (const SiteId id : ids) sites.set(id);
  std::vector<SiteId> visited;
  for_each_site(sites, [&](SiteId id) { visited.push_back(id); });
  EXPECT_EQ(visited, ids);
}

}  // namespace
}  // namespace leeward::campaign::test
