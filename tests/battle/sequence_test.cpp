#include "battle/field.hpp"
#include "battle/leg.hpp"
#include "battle/placing.hpp"

namespace leeward::battle::test {
namespace {

TEST(Sequence, ABoundHasSixPhasesAndTheAttackerGoesFirst) {
  for (const Side attacker : both_sides) {
    Field field;
    field.attacker = attacker;
    field.bounds = 1;
    Script game(field);
    game.skip_half_bound();
    game.skip_half_bound();
    std::vector<std::pair<Side, Phase>> phases;
    for (const PhaseBegins& begun : game.all<PhaseBegins>()) {
      if (begun.bound == 1) phases.emplace_back(begun.side, begun.phase);
    }
    std::vector<std::pair<Side, Phase>> expected;
    for (const Side side : {attacker, enemy_of(attacker)}) {
      for (const Phase phase : {Phase::Movement, Phase::Fire, Phase::Combat}) expected.emplace_back(side, phase);
    }
    EXPECT_EQ(phases, expected);
    EXPECT_EQ(game.state.to_act(), Actor::Nobody);
  }
}

TEST(Sequence, TheAttackerWinsOnlyWithThePointsAfterTheLastBound) {
  for (const int needed : {10, 11}) {
    Field field;
    field.bounds = 2;
    field.points_to_win = needed;
    field.brigade(french, 5, 5);
    field.garrison(field.town(30, 20));
    field.town(50, 20);
    Script game(field);
    for (int half = 0; half < 3; ++half) game.skip_half_bound();
    EXPECT_EQ(game.state.winner(), std::nullopt);
    game.skip_half_bound();
    EXPECT_EQ(game.state.winner(), needed == 10 ? french : british);
  }
}

struct FlankMarching : testing::Test {
  Field field;
  PieceId brigadier = field.brigade(french, 0, 0);
  PieceId unit = field.battalion({});
  PieceId guns = field.battery({});

  FlankMarching() { field.brigades[0].routes = {{field.town(8, 30), {"West"}}, {field.town(64, 30), {"East"}}}; }

  Script marched(std::uint8_t route, std::initializer_list<int> dice) const {
    Script game(field);
    game.take(ChooseRoute{route});
    for (const int die : dice) {
      while (game.state.stage != Stage::FlankMarch) game.skip_half_bound();
      game.roll({die});
    }
    return game;
  }
};

TEST_F(FlankMarching, ItCoversALegOn69AndAppearsAtTheEdgeByItsTown) {
  EXPECT_FALSE(marched(0, {69, 70}).state.pieces[unit].on_table());
  EXPECT_EQ(marched(0, {69, 70, 69}).pose_of(unit), pose(0.75, 30, east, Formation::Assault));
  EXPECT_EQ(marched(1, {69, 69}).pose_of(unit), pose(71.25, 30, west, Formation::Assault));
}

TEST_F(FlankMarching, ItsGunsDiceForRoundsOnArrivalAndItMovesFromTheNextBound) {
  Script game = marched(0, {hit, hit});
  EXPECT_TRUE(game.all<RoundsIssued>().empty());
  game.roll({6});
  EXPECT_EQ(game.state.pieces[guns].rounds, 10);
  EXPECT_FALSE(may_move(game.state, unit));
  game.skip_half_bound();
  game.skip_half_bound();
  EXPECT_TRUE(may_move(game.state, unit));
}

TEST_F(FlankMarching, ItAppearsAtTheNearestStretchThatIsClearOfTheEnemy) {
  field.brigade(british, 40, 40);
  const PieceId picket = field.battalion(pose(2, 31, west));
  const Script game = marched(0, {hit, hit});
  EXPECT_GE(distance(game.state, unit, picket), Inches::whole(2));
  EXPECT_THAT(game.pose_of(unit), is_at(0.75, 25.5));
}

TEST_F(FlankMarching, TheEnemySeesNeitherItsRouteNorItsProgress) {
  const State west_and_late = marched(0, {miss}).state;
  const State east_and_prompt = marched(1, {hit}).state;
  EXPECT_TRUE(west_and_late.view(british) == east_and_prompt.view(british));
  EXPECT_TRUE(west_and_late.view(onlooker) == east_and_prompt.view(onlooker));
  EXPECT_FALSE(west_and_late.view(french) == east_and_prompt.view(french));
}

}  // namespace
}  // namespace leeward::battle::test
