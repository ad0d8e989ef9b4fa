#include <gtest/gtest.h>

#include <algorithm>
#include <set>

#include "geo/chart.hpp"

namespace leeward::geo {
namespace {

Region region_near(LatLon where) { return chart().beaches()[chart().nearest_beach(project(where))].region; }

Point drift(std::string_view from, Direction direction, int miles) {
  return beach_at(chart().along_coast(chart().nearest_mainland_beach(place(from)), direction, Miles::whole(miles)));
}

TEST(Beaches, EachIsOnItsOwnLandmass) {
  for (const Beach& beach : chart().beaches()) ASSERT_EQ(chart().landmass_at(beach.at), beach.landmass) << beach.at;
}

TEST(Beaches, NeighboursAreAtMostHalfAMileApart) {
  for (std::size_t index = 0; index < chart().beaches().size(); ++index) {
    const auto beach = static_cast<BeachId>(index);
    const BeachId next = chart().next_beach(beach, Direction::Anticlockwise);
    ASSERT_TRUE(within(beach_at(beach), beach_at(next), Miles{50})) << beach_at(beach);
    ASSERT_EQ(chart().next_beach(next, Direction::Clockwise), beach);
  }
}

TEST(Beaches, EachIsItsOwnNearestSoNoTwoCoincide) {
  for (std::size_t beach = 0; beach < chart().beaches().size(); ++beach) {
    ASSERT_EQ(chart().nearest_beach(chart().beaches()[beach].at), beach) << chart().beaches()[beach].at;
  }
}

TEST(Beaches, NoneIsNearerThanTheNearest) {
  Sampler sampler;
  for (int i = 0; i < 60; ++i) {
    const Point point = sampler.anywhere();
    const auto nearest = squared_distance(point, beach_at(chart().nearest_beach(point)));
    const auto irish = squared_distance(point, beach_at(chart().nearest_beach(point, ireland)));
    const auto mainland = squared_distance(point, beach_at(chart().nearest_mainland_beach(point)));
    for (const Beach& beach : chart().beaches()) {
      const auto squared = squared_distance(point, beach.at);
      if (squared < nearest || (beach.landmass == ireland && squared < irish) ||
          (beach.landmass <= ireland && squared < mainland)) {
        FAIL() << beach.at << " is nearer to " << point;
      }
    }
  }
}

TEST(Beaches, ThoseWithinADistanceAreAllListedInOrder) {
  Sampler sampler;
  for (int miles = 0; miles < 200; miles += 10) {
    const Point point = sampler.anywhere();
    std::vector<BeachId> expected;
    for (std::size_t index = 0; index < chart().beaches().size(); ++index) {
      const auto beach = static_cast<BeachId>(index);
      if (within(point, beach_at(beach), Miles::whole(miles))) expected.push_back(beach);
    }
    EXPECT_EQ(chart().beaches_within(point, Miles::whole(miles)), expected) << point;
  }
}

TEST(Beaches, AnIslandFacesTheMainlandAtTheNarrowestCrossing) {
  const auto opposite = [](std::string_view island) {
    return beach_at(chart().opposite_shore(landmass_named(island)));
  };
  EXPECT_TRUE(within(opposite("the Isle of Man"), project({54.68, -4.39}), Miles::whole(4))) << "Burrow Head";
  EXPECT_TRUE(within(opposite("the Isles of Scilly"), place("Land's End"), Miles::whole(3)));
  EXPECT_TRUE(within(opposite("Orkney"), place("Duncansby Head"), Miles::whole(10)));
  EXPECT_EQ(chart().landmass_at(opposite("Achill")), ireland);
}

TEST(Regions, SouthRunsFromTheWashToLandsEnd) {
  EXPECT_EQ(region_near({52.93, 0.08}), Region::West) << "below Boston";
  EXPECT_EQ(region_near({52.8, 0.37}), Region::South) << "below Lynn";
  EXPECT_EQ(region_near({51.45, 0.37}), Region::South) << "Gravesend";
  EXPECT_EQ(region_near({50.04, -5.65}), Region::South) << "Porthcurno";
  EXPECT_EQ(region_near({50.13, -5.71}), Region::West) << "Cape Cornwall";
}

TEST(Regions, ScotlandRunsFromBorderToBorder) {
  EXPECT_EQ(region_near({55.77, -1.99}), Region::West) << "Berwick";
  EXPECT_EQ(region_near({55.87, -2.09}), Region::Scotland) << "Eyemouth";
  EXPECT_EQ(region_near({54.975, -3.26}), Region::Scotland) << "Annan";
  EXPECT_EQ(region_near({54.87, -3.39}), Region::West) << "Silloth";
}

TEST(Regions, IslandsHaveTheirOwn) {
  EXPECT_EQ(region_near({50.58, -1.3}), Region::South) << "Wight";
  EXPECT_EQ(region_near({49.92, -6.3}), Region::West) << "Scilly";
  EXPECT_EQ(region_near({54.4, -4.37}), Region::West) << "Man";
  EXPECT_EQ(region_near({55.38, -7.37}), Region::West) << "Ireland";
  EXPECT_EQ(region_near({60.15, -1.15}), Region::Scotland) << "Shetland";
}

TEST(Drift, StarboardIsEastOnTheSouthCoastAndSouthOnTheWest) {
  EXPECT_TRUE(within(drift("Brighthelmstone", Direction::Anticlockwise, 25), place("Pevensey Bay"), Miles::whole(6)));
  EXPECT_TRUE(within(drift("Brighthelmstone", Direction::Clockwise, 25), project({50.78, -0.67}), Miles::whole(4)));
  EXPECT_LT(drift("Aberystwyth", Direction::Anticlockwise, 25).y, place("Aberystwyth").y - 1000);
}

TEST(Drift, PassesTheMouthsOfCreeks) {
  EXPECT_GT(drift("Kinsale", Direction::Anticlockwise, 25).x, place("Cork Harbour").x + 500);
  EXPECT_GT(drift("Southampton", Direction::Anticlockwise, 25).x, place("Selsey Bill").x - 300);
}

TEST(Drift, FollowsTheGreatEstuaries) {
  EXPECT_TRUE(within(drift("Ilfracombe", Direction::Clockwise, 100), place("Cardiff"), Miles::whole(25)));
  EXPECT_TRUE(within(drift("Kilrush", Direction::Clockwise, 25), project({52.56, -9.93}), Miles::whole(6)))
      << "Loop Head";
  EXPECT_TRUE(within(drift("Grimsby", Direction::Anticlockwise, 25), place("Hull"), Miles::whole(12)));
}

TEST(Drift, EachRollGivesADifferentBeachNoFurtherThanTheRoll) {
  for (std::size_t index = 0; chart().beaches()[index].landmass <= ireland; index += 7) {
    const auto start = static_cast<BeachId>(index);
    const Point mouth = beach_at(chart().along_coast(start, Direction::Clockwise, Miles{}));
    std::set<BeachId> landfalls{start};
    for (const Direction direction : {Direction::Anticlockwise, Direction::Clockwise}) {
      for (int miles = 25; miles <= 150; miles += 25) {
        const BeachId landfall = chart().along_coast(start, direction, Miles::whole(miles));
        ASSERT_EQ(chart().beaches()[landfall].landmass, chart().beaches()[start].landmass);
        ASSERT_TRUE(within(mouth, beach_at(landfall), Miles::whole(miles + 3))) << mouth;
        landfalls.insert(landfall);
      }
    }
    ASSERT_EQ(landfalls.size(), 13) << beach_at(start);
  }
}

}  // namespace
}  // namespace leeward::geo
