#include "battle/fire.hpp"
#include "battle_ai/play.hpp"

namespace leeward::battle::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;
using testing::UnorderedElementsAre;

std::vector<PieceId> chargers_of(Script& script) {
  script.events.clear();
  if (script.state.stage == Stage::Declare) advise(script);
  std::vector<PieceId> chargers;
  for (const ChargeDeclared& declared : script.all<ChargeDeclared>()) chargers.push_back(declared.charge.unit);
  return chargers;
}

// A British town, and a French brigade within a move of it.
struct Storming : testing::Test {
  Storming() {
    field.brigade(british, 36, 30);
    garrison = field.garrison(town);
    field.brigade(french, 36, 10);
  }
  PieceId column(double x, double y = 14) { return field.battalion(pose(x, y, north, Formation::Assault)); }

  Field field;
  TownId town = field.town(36, 24);
  PieceId garrison = 0;
};

TEST_F(Storming, TwoColumnsGoInTogetherWhileALineFiresOnTheGarrison) {
  const PieceId left = column(34.5);
  const PieceId right = column(37.5);
  const PieceId line = field.battalion(pose(43, 13));
  Script script(field);
  steady_moves(script);
  EXPECT_EQ(script.pose_of(line).formation, Formation::Line);
  EXPECT_THAT(targets_of(script.state, line), ElementsAre(garrison));
  EXPECT_THAT(chargers_of(script), UnorderedElementsAre(left, right));
}

TEST_F(Storming, LinesThatAreNearEnoughFormColumnToCharge) {
  const PieceId left = field.battalion(pose(33.5, 17));
  const PieceId right = field.battalion(pose(38.5, 17));
  Script script(field);
  steady_moves(script);
  EXPECT_EQ(script.pose_of(left).formation, Formation::Assault);
  EXPECT_EQ(script.pose_of(right).formation, Formation::Assault);
  EXPECT_THAT(chargers_of(script), UnorderedElementsAre(left, right));
}

TEST_F(Storming, AColumnTooWeakToChargeFormsLineAndShoots) {
  field.pieces[garrison].stands = 8;
  const PieceId alone = column(36, 16);
  Script script(field);
  steady_moves(script);
  EXPECT_EQ(script.pose_of(alone).formation, Formation::Line);
  EXPECT_THAT(targets_of(script.state, alone), ElementsAre(garrison));
  EXPECT_THAT(chargers_of(script), IsEmpty());
}

TEST_F(Storming, InTheLastBoundItChargesAtOddsThatItWouldOtherwiseRefuse) {
  field.bounds = 1;
  field.pieces[garrison].stands = 8;
  const PieceId alone = column(36, 16);
  Script script(field);
  steady_moves(script);
  EXPECT_THAT(chargers_of(script), ElementsAre(alone));
}

TEST_F(Storming, TheStrongerWinnerTakesTheTownAndHoldsItWhileTheEnemyIsNear) {
  field.points_to_win = 20;
  field.town(66, 44);
  column(34.5);
  const PieceId stronger = column(37.5);
  field.pieces[stronger].stands = 5;
  Script script(field);
  steady_moves(script);
  advise(script);
  script.roll({hit, hit});
  script.fight({2, 2, 0});
  while (script.state.active == french) advise(script);
  script.skip_half_bound();
  steady_moves(script);
  EXPECT_EQ(script.state.towns[town].garrison, stronger);
}

TEST_F(Storming, AnEnemyThatBarsAnEmptyTownIsChargedAndTheBreakthroughEntersIt) {
  field.pieces[garrison].start = pose(36, 21, south);
  column(34.5, 12);
  column(37.5, 12);
  Script script(field);
  steady_moves(script);
  advise(script);
  script.fight({2, 2, 0});
  while (script.state.active == french) advise(script);
  EXPECT_EQ(script.last<Moved>().how, Going::BreaksThrough);
  EXPECT_EQ(script.state.points(french), 10);
}

TEST(Defending, TheReserveCounterAttacksATownThatHasBeenLost) {
  Field field;
  const TownId town = field.town(36, 24);
  field.towns[town].first_owner = french;
  field.brigade(french, 36, 18);
  field.garrison(town);
  field.brigade(british, 36, 44);
  const PieceId left = field.battalion(pose(33, 39, south));
  const PieceId right = field.battalion(pose(39, 39, south));
  Script script(field);
  std::vector<PieceId> chargers;
  while (chargers.empty() && script.state.bound < 4) {
    script.skip_half_bound();
    steady_moves(script);
    chargers = chargers_of(script);
  }
  EXPECT_THAT(chargers, UnorderedElementsAre(left, right));
}

TEST(Defending, TheReserveComesUpToFireOnColumnsAtTheBarricade) {
  Field field;
  const TownId town = field.town(36, 24);
  field.brigade(french, 36, 14);
  field.battalion(pose(35, 19, north, Formation::Assault));
  field.battalion(pose(37.2, 19, north, Formation::Assault));
  field.brigade(british, 40, 32);
  const PieceId garrison = field.garrison(town);
  const PieceId reserve = field.battalion(pose(43, 31, south));
  Script script(field);
  script.skip_half_bound();
  steady_moves(script);
  EXPECT_THAT(targets_of(script.state, reserve), testing::Not(IsEmpty()));
  EXPECT_EQ(script.state.towns[town].garrison, garrison);
  EXPECT_LT(inches_between(script.state, field.brigadier_of(garrison), garrison), 5);
}

TEST(Defending, GunsTurnToATargetAndOnceTheirRoundsAreSpentDrawBack) {
  Field field;
  field.town(60, 40);
  field.brigade(french, 36, 8);
  const PieceId enemy = field.battalion(pose(36, 12));
  field.brigade(british, 40, 26);
  const PieceId guns = field.battery(pose(36, 20, east));
  Script script(field);
  script.skip_half_bound();
  Script spent = script;
  steady_moves(script);
  EXPECT_THAT(targets_of(script.state, guns), ElementsAre(enemy));
  spent.state.pieces[guns].rounds = 0;
  steady_moves(spent);
  EXPECT_GT(inches_between(spent.state, guns, enemy), 10.5);
}

}  // namespace
}  // namespace leeward::battle::test
