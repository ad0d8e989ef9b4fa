#include "battle/field.hpp"
#include "battle/leg.hpp"
#include "battle/placing.hpp"

namespace leeward::battle::test {
namespace {

using testing::HasSubstr;

struct Movement : testing::Test {
  Field field;
  PieceId brigadier = field.brigade(french, 10, 5);
  PieceId unit = field.battalion(pose(30, 10));
};

TEST_F(Movement, InfantryGoEightInchesBatteriesSixAndBrigadiersTwelve) {
  const PieceId guns = field.battery(pose(20, 10));
  const Script game(field);
  EXPECT_EQ(game.objection(unit, pose(30, 18)), "");
  EXPECT_EQ(game.objection(unit, pose(30, 18.01)), too_far);
  EXPECT_EQ(game.objection(guns, pose(20, 16)), "");
  EXPECT_EQ(game.objection(guns, pose(20, 16.01)), too_far);
  EXPECT_EQ(game.objection(brigadier, pose(10, 17)), "");
  EXPECT_EQ(game.objection(brigadier, pose(10, 17.01)), too_far);
}

TEST_F(Movement, AWheelCostsWhatTheOuterCornerTravels) {
  const Script game(field);
  // Each corner of a 4 by 0.75 line is 2.035 from its centre.
  EXPECT_EQ(cost_of(game.state, {unit, pose(30, 10, east)}).hundredths, 288);
  EXPECT_EQ(cost_of(game.state, {unit, pose(30, 10, south)}).hundredths, 407);
  EXPECT_EQ(game.objection(unit, pose(30, 18, 10)), too_far);
}

TEST_F(Movement, LegsShareOneAllowance) {
  Script game(field);
  game.move(unit, pose(33, 10));
  EXPECT_EQ(game.objection(unit, pose(33, 15.01)), too_far);
  game.move(unit, pose(33, 15));
  EXPECT_THAT(game.objection(unit, pose(33, 15.05)), HasSubstr("no move left"));
}

TEST_F(Movement, AChangeOfFormationCostsHalfAMoveAndKeepsTheFront) {
  Script game(field);
  const Vec front = game.state.footprint(unit).front_centre();
  game.move(unit, reformed(game.state, unit, Formation::Assault));
  EXPECT_EQ(game.state.pieces[unit].allowance, Inches::whole(4));
  EXPECT_LT(length(game.state.footprint(unit).front_centre() - front), 1.5);
}

TEST_F(Movement, EachFormationHasItsFootprint) {
  const auto size = [&](Formation formation) {
    const Box box = field.footprint(unit, pose(30, 10, north, formation));
    return std::pair(box.half_width * 2, box.half_depth * 2);
  };
  EXPECT_EQ(size(Formation::Line), std::pair(400.0, 75.0));
  EXPECT_EQ(size(Formation::Assault), std::pair(200.0, 150.0));
  EXPECT_EQ(size(Formation::March), std::pair(100.0, 300.0));
}

TEST_F(Movement, OnlyAMarchColumnOnARoadGoesTwelveInchesAndItCrossesBridgesFreely) {
  field.band(Terrain::Road, spot(50, 0), spot(50, 48));
  field.band(Terrain::Road, spot(30, 0), spot(30, 48));
  field.band(Terrain::Stream, spot(40, 15), spot(72, 15));
  const PieceId column = field.battalion(pose(50, 10, north, Formation::March));
  Script game(field);
  EXPECT_EQ(game.objection(unit, pose(30, 19)), too_far);
  EXPECT_EQ(game.objection(column, pose(53, 19, north, Formation::March)), too_far);
  EXPECT_EQ(game.objection(column, pose(50, 22.01, north, Formation::March)), too_far);
  game.move(column, pose(50, 22, north, Formation::March));
  EXPECT_THAT(game.pose_of(column), is_at(50, 22));
}

TEST_F(Movement, NoOneEndsOrPassesWithinTwoInchesOfAnEnemy) {
  field.brigade(british, 60, 40);
  field.battalion(pose(30, 16.75, south));
  field.battery(pose(23, 9.5));
  const Script game(field);
  EXPECT_EQ(game.objection(unit, pose(30, 14)), "");
  EXPECT_EQ(game.objection(unit, pose(30, 14.01)), too_close);
  EXPECT_TRUE(stands_off(game.state, unit, pose(24.5, 4.5)));
  EXPECT_EQ(game.objection(unit, pose(24.5, 4.5)), too_close);
}

TEST_F(Movement, AUnitAtTheStandOffCanStillChangeFormation) {
  for (const int facing : {north, east, south, west}) {
    Field close;
    close.brigade(french, 5, 5);
    const PieceId line = close.battalion(pose(30, 20, facing));
    close.brigade(british, 60, 40);
    close.battalion({rounded(spot(30, 20) + tabletop::heading(facing) * 275), tabletop::normal_facing(facing + 180)});
    const Script game(close);
    EXPECT_EQ(game.objection(line, reformed(game.state, line, Formation::Assault)), "");
  }
}

TEST_F(Movement, AUnitThatStartsCloserMayDrawAwayButNotComeNearer) {
  for (const double apart : {1.0, 0.0}) {
    Field close = field;
    close.brigade(british, 60, 40);
    close.battalion(pose(30, 10.75 + apart, south));
    const Script game(close);
    EXPECT_EQ(game.objection(unit, pose(30, 9.5)), "");
    EXPECT_NE(game.objection(unit, pose(30, 10.1)), "");
    EXPECT_EQ(game.objection(unit, pose(30, 17)), too_close);
  }
}

TEST_F(Movement, FriendsMayBePassedThroughButNotEndedOn) {
  field.battalion(pose(30, 13));
  const Script game(field);
  EXPECT_EQ(game.objection(unit, pose(30, 16)), "");
  EXPECT_EQ(game.objection(unit, pose(30, 12.25)), "");
  EXPECT_THAT(game.objection(unit, pose(30, 12.26)), HasSubstr("cannot stop on another"));
}

TEST_F(Movement, NothingMovesOffTheTableOrOutOfTurn) {
  field.brigade(british, 60, 40);
  const PieceId enemy = field.battalion(pose(50, 40));
  Script game(field);
  EXPECT_EQ(game.objection(brigadier, pose(10, 0.49)), off_the_table);
  EXPECT_THAT(game.objection(enemy, pose(50, 39)), HasSubstr("enemy's"));
  game.open_fire();
  EXPECT_THAT(game.objection(unit, pose(30, 11)), HasSubstr("nothing can move"));
}

TEST_F(Movement, RoughGroundIsEnteredOn69AndAUnitThatRolls70StopsAtItsEdge) {
  field.patch(Terrain::Wood, 20, 14, 40, 24);
  Script enters(field);
  enters.move(unit, pose(30, 17));
  Script stalls = enters;
  enters.roll({69});
  EXPECT_THAT(enters.pose_of(unit), is_at(30, 17));
  enters.move(unit, pose(30, 18));
  EXPECT_EQ(enters.state.stage, Stage::Move);

  stalls.roll({70});
  EXPECT_THAT(stalls.pose_of(unit), is_at(30, 13.62));
  EXPECT_FALSE(may_move(stalls.state, unit));
  stalls.skip_half_bound();
  stalls.skip_half_bound();
  stalls.move(unit, pose(30, 15));
  EXPECT_EQ(stalls.state.stage, Stage::CrossRough);
}

TEST_F(Movement, EachFeatureTakesItsOwnRollInTheOrderMet) {
  const FeatureId wood = field.patch(Terrain::Wood, 20, 16, 40, 24);
  const FeatureId stream = field.band(Terrain::Stream, spot(0, 12), spot(72, 12));
  field.patch(Terrain::Hill, 20, 13, 40, 15);
  Script game(field);
  game.move(brigadier, pose(10, 16));
  game.move(unit, pose(30, 18));
  EXPECT_EQ(game.state.roll().feature, stream);
  game.roll({hit});
  EXPECT_EQ(game.state.roll().feature, wood);
  game.roll({miss});
  EXPECT_THAT(game.pose_of(unit), is_at(30, 15.62));
}

TEST_F(Movement, WhenTheLeaderStallsTheUnitBehindStopsShortOfIt) {
  const PieceId follower = field.battalion(pose(30, 6));
  field.band(Terrain::Stream, spot(0, 14.5), spot(72, 14.5));
  Script game(field);
  Moves both = Moves::of({unit, pose(30, 17.5)});
  both.list.push_back({follower, pose(30, 13.5)});
  game.take(both);
  game.roll({miss});
  EXPECT_THAT(game.pose_of(unit), is_at(30, 13.62));
  EXPECT_THAT(game.pose_of(follower), is_at(30, 12.87));
}

TEST_F(Movement, AnEmptyTownIsTakenByReachingItsEdgeAndHoldsOneBattalion) {
  const TownId town = field.town(30, 20.37);
  const PieceId second = field.battalion(pose(36, 20));
  const PieceId guns = field.battery(pose(25, 20));
  Script game(field);
  EXPECT_THAT(game.objection(guns, field.garrison_pose(town)), HasSubstr("only a battalion"));
  EXPECT_THAT(game.objection(second, pose(33, 20)), HasSubstr("must go right in"));
  game.move(unit, field.garrison_pose(town));
  EXPECT_EQ(game.state.points(french), 10);
  EXPECT_THAT(game.objection(second, field.garrison_pose(town)), HasSubstr("only one battalion"));
}

TEST_F(Movement, AGarrisonLeavesInAnyFormationFromTheTownsEdgeAndTheTownStaysItsSides) {
  const PieceId garrison = field.garrison(field.town(50, 20));
  Script game(field);
  EXPECT_EQ(game.objection(garrison, pose(50, 29.26, north, Formation::Assault)), too_far);
  game.move(garrison, pose(50, 29.25, north, Formation::Assault));
  EXPECT_EQ(game.state.towns[0].garrison, no_piece);
  EXPECT_EQ(game.state.points(french), 10);
}

TEST_F(Movement, ATownWithAnEnemyBesideItCannotBeWalkedInto) {
  const TownId town = field.town(30, 18);
  field.brigade(british, 60, 40);
  field.battalion(pose(30, 21.5, south));
  EXPECT_EQ(Script(field).objection(unit, field.garrison_pose(town)), too_close);
}

TEST_F(Movement, ABrigadierRidesPastTheEnemyButStopsTwoInchesOff) {
  field.brigade(british, 60, 40);
  field.battalion(pose(10, 10, south));
  const Script game(field);
  EXPECT_EQ(game.objection(brigadier, pose(10, 13)), "");
  EXPECT_EQ(game.objection(brigadier, pose(10, 12.8)), too_close);
}

TEST_F(Movement, ABrigadierGivesWayByTheLeastDistance) {
  const PieceId enemy = field.brigade(british, 30.5, 15.5);
  Script game(field);
  game.move(unit, pose(30, 15));
  EXPECT_THAT(game.pose_of(enemy), is_at(30.5, 15.88));
}

TEST_F(Movement, TheDefenderDeploysFirstAndAnywhereInItsZone) {
  field.armies.french.zone = Bounds{0, 0, 7200, 1100};
  field.armies.british.zone = Bounds{0, 1400, 7200, 4800};
  field.patch(Terrain::Wood, 0, 20, 10, 30);
  field.brigade(british, 60, 40);
  const PieceId defender = field.battalion(pose(50, 40));
  Script game(field);
  EXPECT_EQ(game.state.to_act(), Actor::British);
  EXPECT_THAT(game.objection(defender, pose(5, 14)), HasSubstr("deployment zone"));
  game.move(defender, pose(5, 25, east, Formation::March));
  game.done();
  EXPECT_EQ(game.state.to_act(), Actor::French);
  game.move(unit, pose(65, 3));
  game.done();
  EXPECT_EQ(game.state.bound, 1);
  EXPECT_THAT(game.pose_of(defender), is_at(5, 25));
}

}  // namespace
}  // namespace leeward::battle::test
