// Legal steps that must not gain what the rules withhold, and accepted scenarios at their limits.
#include "battle/field.hpp"
#include "battle/leg.hpp"
#include "battle/placing.hpp"

namespace leeward::battle::test {
namespace {

struct Loopholes : testing::Test {
  Field field;
  PieceId brigadier = field.brigade(french, 60, 5);
  PieceId unit = field.battalion(pose(30, 10));

  Script broken_by(PieceId enemy) const {
    Script game(field);
    game.open_fire();
    game.shoot(enemy, unit, hit);
    game.end_fire();
    game.roll({miss});
    return game;
  }
};

TEST_F(Loopholes, ABrigadierCannotBeShovedOutOfHisDeploymentZone) {
  const Bounds zone{0, 0, 7200, 1100};
  field.armies.french.zone = zone;
  Script game(field);
  game.move(brigadier, pose(20, 10.5));
  game.move(unit, pose(20, 10.2));
  EXPECT_TRUE(inside(zone, game.state.footprint(brigadier)));
  EXPECT_FALSE(overlap(game.state.footprint(brigadier), game.state.footprint(unit)));
}

TEST_F(Loopholes, AnEnemyBrigadierCannotBeShovedAboutInDeployment) {
  field.armies.french.zone = Bounds{0, 0, 7200, 1100};
  field.brigade(british, 20, 5);
  const Script game(field);
  EXPECT_THAT(game.objection(unit, pose(20, 5.3)), testing::HasSubstr("enemy brigadier"));
  EXPECT_EQ(game.objection(unit, pose(20, 6)), "");
}

TEST_F(Loopholes, AColumnThatFailsAtAStreamDoesNotStopBeyondIt) {
  field.band(Terrain::Road, spot(30, 0), spot(30, 48));
  field.band(Terrain::Stream, spot(0, 13), spot(72, 13));
  field.pieces[unit].start.formation = Formation::March;
  Script game(field);
  game.move(unit, pose(31.2, 17.5, north, Formation::March));
  game.roll({miss});
  EXPECT_THAT(game.pose_of(unit), is_at(30.16, 11));
}

TEST_F(Loopholes, AUnitThatStallsEntersNoRoughGroundThatItDidNotRollFor) {
  const TownId town = field.town(33.5, 19);
  const FeatureId stream = field.band(Terrain::Stream, spot(0, 15.5), spot(72, 15.5));
  const FeatureId wood = field.patch(Terrain::Wood, 32.5, 11.5, 36, 16);
  Script game(field);
  game.move(unit, field.garrison_pose(town));
  EXPECT_EQ(game.state.roll().feature, stream);
  game.roll({miss});
  EXPECT_FALSE(field.features[wood].shape.meets(game.state.footprint(unit).corners()));
}

TEST_F(Loopholes, BeingCloseToAnEnemyDoesNotOpenTheTownBesideIt) {
  const TownId town = field.town(35.5, 10);
  field.brigade(british, 60, 40);
  field.battalion(pose(30, 11.75, south));
  EXPECT_EQ(Script(field).objection(unit, field.garrison_pose(town)), too_close);
}

TEST_F(Loopholes, FreeChangesOfFormationGiveNoFreeMovement) {
  field.rules.movement.formation_change = {0};
  Script game(field);
  for (int change = 0; change < 100; ++change) {
    game.move(unit, reformed(game.state, unit, change % 2 == 0 ? Formation::Assault : Formation::Line));
  }
  const int crept = 1000 - game.pose_of(unit).at.y;
  EXPECT_LE(crept + game.state.pieces[unit].allowance.hundredths, 800);
}

TEST_F(Loopholes, AUnitThatMustSwerveKeepsToTheTableOnEitherHand) {
  const Field open = field;
  for (const double x : {3.0, 69.0}) {
    field = open;
    field.pieces[unit].start = pose(x, 20);
    field.brigade(british, 40, 40);
    const PieceId enemy = field.battalion(pose(x, 22.75, south));
    field.battery(pose(x, 14));
    EXPECT_TRUE(broken_by(enemy).state.pieces[unit].on_table()) << x;
  }
}

TEST_F(Loopholes, AShortFallBackIsNotBlockedByTheEnemyThatCausedIt) {
  field.rules.morale.fall_back = Inches::whole(1);
  field.pieces[unit].stands = most_stands;
  field.pieces[unit].start = pose(30, 20, east, Formation::March);
  field.brigade(british, 60, 40);
  const PieceId enemy = field.battalion(pose(30, 21.38, south));
  const Script game = broken_by(enemy);
  ASSERT_TRUE(game.state.pieces[unit].on_table());
  EXPECT_TRUE(stands_off(game.state, unit, game.pose_of(unit)));
}

TEST(LargestArmies, MayAllCloseAtOnce) {
  constexpr int targets = 144;
  Field field;
  field.table = {0, 0, 72000, 72000};
  field.index_terrain();
  const auto place = [](int target, double across, double up, int facing, Formation formation) {
    const int row = target / 12;
    return pose(20 + target % 12 * 20 + across, 20 + row * 20 + up, facing, formation);
  };
  std::vector<Charge> charges;
  for (int id = 0; id < 2 * targets; ++id) {
    if (id % 6 == 0) field.brigade(french, 5 + id, 5);
    charges.push_back({field.battalion(place(id / 2, id % 2 * 2 - 1, 0, north, Formation::Assault))});
  }
  for (std::size_t id = 0; id < targets; ++id) {
    if (id % 6 == 0) field.brigade(british, 5 + static_cast<double>(id), 700);
    charges[2 * id].target = charges[2 * id + 1].target =
        field.battalion(place(static_cast<int>(id), 0, 3.13, south, Formation::Line));
  }
  Script game(field);
  game.skip_to_combat();
  ASSERT_GE(game.state.charges.room(), charges.size());
  for (const Charge charge : charges) game.take(charge);
  game.done();
  EXPECT_EQ(game.last<MeleeBegins>().defender, charges[0].target);
  EXPECT_EQ(game.state.charges.size(), charges.size() - 2);
}

}  // namespace
}  // namespace leeward::battle::test
