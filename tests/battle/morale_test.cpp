#include "battle/field.hpp"
#include "battle/placing.hpp"

namespace leeward::battle::test {
namespace {

using testing::HasSubstr;

// The brigadier is 20.6 inches off, so that one hit leaves the unit at 58 + 50 - 20.
struct Morale : testing::Test {
  Field field;
  PieceId brigadier = field.brigade(french, 53.1, 20);
  PieceId unit = field.battalion(pose(30, 20));
  PieceId enemy = (field.brigade(british, 60, 40), field.battalion(pose(30, 22.75, south)));

  Script tested_with(int die) const {
    Script game(field);
    game.open_fire();
    game.shoot(enemy, unit, hit);
    game.end_fire();
    game.roll({die});
    return game;
  }
};

TEST_F(Morale, ItIsLevelPlusBrigadierLessWholeInches) {
  EXPECT_EQ(tested_with(87).last<MoraleTested>().terms.chance().value, 88);
  EXPECT_THAT(tested_with(87).pose_of(unit), is_at(30, 20));
  EXPECT_THAT(tested_with(88).pose_of(unit), is_at(30, 12));
}

TEST_F(Morale, AUnitTestsOnceHoweverOftenItWasHitAndNotAtAllIfMissed) {
  Script game(field);
  game.open_fire();
  game.shoot(enemy, unit, hit);
  game.shoot(enemy, unit, hit);
  game.shoot(unit, enemy, miss);
  game.end_fire();
  game.roll({hit});
  EXPECT_EQ(game.all<MoraleTested>().size(), 1U);
  EXPECT_EQ(game.state.phase, Phase::Combat);
}

TEST_F(Morale, AHundredCannotFailAndIsNotRolled) {
  field.pieces[brigadier].start = pose(40.5, 20);
  Script game(field);
  game.open_fire();
  game.shoot(enemy, unit, hit);
  game.end_fire();
  EXPECT_EQ(game.last<MoraleTested>().terms.chance().value, 100);
  EXPECT_EQ(game.last<MoraleTested>().die, no_die);
  EXPECT_TRUE(game.last<MoraleTested>().passed);
}

TEST_F(Morale, AUnitFallsBackFromTheNearestEnemyThatHitItAndFacesIt) {
  const PieceId further = field.battalion(pose(22, 20, east));
  field.pieces[enemy].start = pose(30, 28, south);
  Script game(field);
  game.open_fire();
  game.shoot(further, unit, hit);
  game.shoot(enemy, unit, hit);
  game.end_fire();
  game.roll({miss});
  EXPECT_EQ(game.pose_of(unit), pose(38, 20, west));
}

TEST_F(Morale, ItFallsBackThroughFriendsAndRoughGroundAndOnUntilItIsClear) {
  field.patch(Terrain::Wood, 20, 14, 40, 18);
  field.brigade(french, 5, 5);
  field.battalion(pose(30, 16));
  field.battalion(pose(30, 12));
  EXPECT_THAT(tested_with(miss).pose_of(unit), is_at(30, 11.25));
}

TEST_F(Morale, ItSwervesPastAnEnemyAndIsLostIfEveryWayIsBlocked) {
  field.battery(pose(30, 14));
  const Script swerved = tested_with(miss);
  EXPECT_TRUE(swerved.state.pieces[unit].on_table());
  EXPECT_TRUE(stands_off(swerved.state, unit, swerved.pose_of(unit)));
  field.battalion(pose(26, 15));
  field.battalion(pose(34, 15));
  EXPECT_EQ(tested_with(miss).last<UnitLost>().cause, Loss::CutOff);
}

TEST_F(Morale, ItIsLostIfItLeavesTheTable) {
  field.pieces[unit].start = pose(30, 8);
  field.pieces[enemy].start = pose(30, 12, south);
  EXPECT_EQ(tested_with(miss).last<UnitLost>().cause, Loss::LeftTheTable);
}

TEST_F(Morale, ItMayNotCloseInTheNextCombatPhaseAndMissesOneMove) {
  field.rules.morale.fall_back = {10};
  Script game = tested_with(miss);
  EXPECT_THAT(game.pose_of(unit), is_at(30, 19.9));
  EXPECT_EQ(game.state.active, british);
  game.skip_half_bound();
  EXPECT_THAT(game.objection(unit, pose(30, 19)), HasSubstr("misses this move"));
  game.skip_to_combat();
  EXPECT_EQ(game.objection(Charge{unit, enemy}), "");
  game.done();
  game.skip_half_bound();
  EXPECT_EQ(game.objection(unit, pose(30, 19)), "");
}

TEST_F(Morale, OneThatFailsInTheEnemysHalfLosesTheMoveAndChargeOfItsOwn) {
  field.rules.morale.fall_back = {10};
  Script game(field);
  game.skip_half_bound();
  game.open_fire();
  game.shoot(enemy, unit, hit);
  game.end_fire();
  game.roll({miss});
  game.done();
  EXPECT_THAT(game.objection(unit, pose(30, 19)), HasSubstr("misses this move"));
  game.skip_to_combat();
  EXPECT_EQ(game.state.active, british);
}

}  // namespace
}  // namespace leeward::battle::test
