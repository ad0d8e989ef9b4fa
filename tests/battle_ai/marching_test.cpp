#include "battle_ai/play.hpp"

namespace leeward::battle::test {
namespace {

// The British stand in a far corner, and France has the table to itself.
struct Marching : testing::Test {
  Marching() {
    field.brigade(british, 70, 46);
    field.battalion(pose(66, 46, south));
    colonel = field.brigade(french, 10, 2);
  }

  static void bounds_pass(Script& script, int bounds) {
    for (int bound = 0; bound < bounds; ++bound) {
      steady_moves(script);
      script.skip_half_bound();
    }
  }

  Field field;
  PieceId colonel = 0;
};

TEST_F(Marching, ABattalionWalksIntoAnEmptyTown) {
  const TownId town = field.town(20, 18);
  const PieceId battalion = field.battalion(pose(14, 4));
  Script script(field);
  bounds_pass(script, 2);
  EXPECT_EQ(script.state.towns[town].garrison, battalion);
  EXPECT_EQ(script.state.points(french), 10);
}

TEST_F(Marching, ALongRoadIsTakenInMarchColumnAndSavesAMove) {
  const TownId town = field.town(14, 44);
  field.band(Terrain::Road, spot(14, 0), spot(14, 44));
  const PieceId battalion = field.battalion(pose(14, 4, north, Formation::Assault));
  Script script(field);
  bounds_pass(script, 1);
  EXPECT_EQ(script.pose_of(battalion).formation, Formation::March);
  bounds_pass(script, 3);
  EXPECT_EQ(script.state.towns[town].garrison, battalion);
}

TEST_F(Marching, AShortRoadIsNotWorthChangingFormationFor) {
  field.town(14, 19);
  field.band(Terrain::Road, spot(14, 0), spot(14, 19));
  const PieceId battalion = field.battalion(pose(14, 4, north, Formation::Assault));
  Script script(field);
  steady_moves(script);
  EXPECT_EQ(script.pose_of(battalion).formation, Formation::Assault);
}

TEST_F(Marching, AMarchColumnFormsUpBeforeItComesUnderFire) {
  const TownId town = field.town(14, 44);
  field.pieces[1].start = field.garrison_pose(town);
  field.band(Terrain::Road, spot(14, 0), spot(14, 44));
  const PieceId battalion = field.battalion(pose(14, 4, north, Formation::March));
  Script script(field);
  while (inches_between(script.state, battalion, 1) > 9) bounds_pass(script, 1);
  EXPECT_NE(script.pose_of(battalion).formation, Formation::March);
}

TEST_F(Marching, ASmallWoodIsSkirted) {
  const TownId town = field.town(14, 30);
  field.patch(Terrain::Wood, 12, 13, 16, 17);
  const PieceId battalion = field.battalion(pose(14, 4, north, Formation::Assault));
  Script script(field);
  bounds_pass(script, 4);
  EXPECT_EQ(script.state.towns[town].garrison, battalion);
  EXPECT_THAT(script.all<ObstacleTried>(), testing::IsEmpty());
}

TEST_F(Marching, AfterOneBattalionSticksAtAStreamTheRestCarryOnAndThePhaseEnds) {
  field.town(14, 40);
  field.band(Terrain::Stream, spot(0, 8), spot(72, 8));
  field.battalion(pose(14, 4));
  field.battalion(pose(20, 4));
  Script script(field);
  advise(script);
  script.roll({miss, hit});
  advise(script);
  EXPECT_EQ(script.state.phase, Phase::Fire);
  EXPECT_NE(script.pose_of(colonel + 1).at.y > 800, script.pose_of(colonel + 2).at.y > 800);
}

TEST_F(Marching, ARichTownThatCannotBeReachedInTimeIsPassedOverForAPoorOneThatCan) {
  field.bounds = 2;
  field.points_to_win = 5;
  field.town(14, 34, 50);
  field.town(30, 6, 5);
  field.battalion(pose(14, 4));
  Script script(field);
  bounds_pass(script, 2);
  EXPECT_EQ(script.state.winner(), french);
}

TEST_F(Marching, AGarrisonThatNobodyThreatensMarchesOnWhenMorePointsAreNeeded) {
  field.points_to_win = 20;
  field.town(14, 8);
  field.town(14, 26);
  field.battalion(pose(14, 3));
  Script script(field);
  bounds_pass(script, 4);
  EXPECT_EQ(script.state.points(french), 20);
}

TEST_F(Marching, ABrigadierKeepsUpWithHisBattalions) {
  field.town(30, 44);
  field.battalion(pose(14, 4));
  field.battalion(pose(19, 4));
  Script script(field);
  for (int bound = 0; bound < 4; ++bound) {
    bounds_pass(script, 1);
    EXPECT_LT(inches_between(script.state, colonel, colonel + 1), 5);
    EXPECT_LT(inches_between(script.state, colonel, colonel + 2), 5);
  }
}

TEST(Standing, ADefenderWhoseEnemyDoesNotStirSoonStopsMovingToo) {
  Field field;
  field.bounds = 20;
  field.brigade(french, 30, 1);
  for (const double x : {26, 34}) field.battalion(pose(x, 3));
  field.brigade(british, 50, 44);
  field.garrison(field.town(30, 22));
  for (const double x : {10, 44, 56}) field.battalion(pose(x, 40, west));
  field.battery(pose(20, 44, east));
  Script script(field);
  for (int bound = 1; bound <= 7; ++bound) {
    script.skip_half_bound();
    script.events.clear();
    steady_moves(script);
    if (bound == 1) {
      EXPECT_THAT(script.all<Moved>(), testing::SizeIs(5));
    }
  }
  EXPECT_THAT(script.all<Moved>(), testing::IsEmpty());
}

}  // namespace
}  // namespace leeward::battle::test
