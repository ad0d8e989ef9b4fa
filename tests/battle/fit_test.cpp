#include "battle/fit.hpp"

#include "battle/field.hpp"
#include "battle/leg.hpp"
#include "battle/placing.hpp"

namespace leeward::battle::test {
namespace {

struct Fitting : testing::Test {
  Field field;
  PieceId brigadier = field.brigade(french, 30, 4);
  PieceId unit = field.battalion(pose(30, 10));

  Fit fit(const Pose& to) const { return fit_move(Script(field).state, {unit, to}); }
  static Pose end_of(const Fit& fitted) { return fitted.move.value_or(Move()).to; }
};

TEST_F(Fitting, ALegalMoveIsLeftAsItIs) {
  EXPECT_EQ(end_of(fit(pose(32, 14, 20))), pose(32, 14, 20));
  EXPECT_EQ(fit(pose(32, 14, 20)).limit, "");
}

TEST_F(Fitting, ADragSnapsToTheReach) {
  EXPECT_EQ(end_of(fit(pose(30, 40))), pose(30, 18));
  EXPECT_EQ(fit(pose(30, 40)).limit, too_far);
}

TEST_F(Fitting, ADragSnapsToTheStandOffAndSoCanClose) {
  field.brigade(british, 60, 40);
  field.battalion(pose(30, 16.75, south));
  EXPECT_EQ(end_of(fit(pose(30, 40))), pose(30, 14));
  EXPECT_EQ(fit(pose(30, 40)).limit, too_close);
}

TEST_F(Fitting, ADragOntoAFriendStopsJustShortOfIt) {
  field.battalion(pose(30, 15));
  EXPECT_EQ(end_of(fit(pose(30, 15.2))), pose(30, 14.25));
}

TEST_F(Fitting, ADragToATownOutOfReachGoesTowardsIt) {
  const TownId town = field.town(30, 30);
  EXPECT_EQ(end_of(fit(field.garrison_pose(town))), pose(30, 18));
}

TEST_F(Fitting, AUnitThatCannotStirIsToldWhy) {
  field.brigade(british, 60, 40);
  field.battalion(pose(30, 12.75, south));
  EXPECT_FALSE(fit(pose(30, 15)).move.has_value());
  EXPECT_EQ(fit(pose(30, 15)).limit, too_close);
}

TEST_F(Fitting, ABrigadeKeepsItsShapeAndItsGunsFollowAsTheyCan) {
  const PieceId second = field.battalion(pose(30, 2));
  const PieceId guns = field.battery(pose(36, 10));
  Script game(field);
  game.take(fit_brigade(game.state, 0, spot(0, 30), 0).moves);
  EXPECT_THAT(game.pose_of(unit), is_at(30, 18));
  EXPECT_THAT(game.pose_of(second), is_at(30, 10));
  EXPECT_THAT(game.pose_of(brigadier), is_at(30, 12));
  EXPECT_THAT(game.pose_of(guns), is_at(36, 16));
}

TEST_F(Fitting, ABrigadeWheelsAboutItsMiddle) {
  Script game(field);
  game.take(fit_brigade(game.state, 0, {}, 90).moves);
  EXPECT_EQ(game.pose_of(unit), pose(33, 7, east));
  EXPECT_THAT(game.pose_of(brigadier), is_at(27, 7));
}

TEST_F(Fitting, InDeploymentADragSlidesAlongTheZonesEdge) {
  field.armies.french.zone = Bounds{0, 0, 7200, 1100};
  EXPECT_THAT(end_of(fit(pose(60, 30))), is_at(60, 10.62));
}

TEST_F(Fitting, TheReachIsEightInchesRoundTheFootprint) {
  const Script game(field);
  const std::vector<Point> reach = reach_of(game.state, unit);
  ASSERT_GT(reach.size(), 20U);
  for (const Point point : reach) EXPECT_NEAR(gap(game.state.footprint(unit), vec(point)), 800, 3);
}

}  // namespace
}  // namespace leeward::battle::test
