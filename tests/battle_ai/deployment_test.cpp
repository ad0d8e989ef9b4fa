#include "battle/sight.hpp"
#include "battle_ai/play.hpp"

namespace leeward::battle::test {
namespace {

// Each army starts in a corner, where it is of no use. Britain deploys first.
struct Deployment : testing::Test {
  Deployment() {
    field.armies.french.zone = Bounds{0, 0, 7200, 600};
    field.armies.british.zone = Bounds{0, 1200, 7200, 4800};
    colonel = field.brigade(french, 1, 1);
    for (int file = 0; file < 4; ++file) field.battalion(pose(4 + 5 * file, 2));
    general = field.brigade(british, 1, 47);
    for (int file = 0; file < 4; ++file) field.battalion(pose(4 + 5 * file, 46, south));
  }

  State deployed() const {
    Script script(field);
    advise(script);
    advise(script);
    return script.state;
  }

  Field field;
  PieceId colonel = 0;
  PieceId general = 0;
};

TEST_F(Deployment, TheDefenderGarrisonsTheTownsThatMatterMostAndKeepsAReserveByTheBest) {
  const TownId front = field.town(50, 20, 20);
  const TownId left = field.town(35, 22);
  const TownId right = field.town(64, 22);
  const TownId remote = field.town(30, 44, 5);
  const State state = deployed();
  for (const TownId town : {front, left, right}) EXPECT_NE(state.towns[town].garrison, no_piece);
  EXPECT_EQ(state.towns[remote].garrison, no_piece);
  for (PieceId id = general; id < field.piece_count(); ++id) {
    if (state.pieces[id].pose.in_town()) continue;
    EXPECT_LT(inches_between(state, id, state.towns[front].garrison), 4);
    EXPECT_EQ(state.pieces[id].pose.facing, south);
  }
}

TEST_F(Deployment, GunsAreSitedToSweepTheGroundBeforeTheirTown) {
  const PieceId guns = field.battery(pose(30, 46, south));
  field.town(36, 24);
  const Box approach{spot(36, 17), {0, 1}, 50, 50};
  for (const double wood : {22, 39}) {
    field.features.clear();
    field.patch(Terrain::Wood, wood, 16, wood + 11, 23);
    EXPECT_EQ(bearing_on(deployed(), guns, approach, no_piece), Bearing::Clear) << wood;
  }
}

TEST_F(Deployment, TheAttackerDrawsUpOppositeHisObjectiveInColumnsAndLines) {
  field.town(55, 18);
  const State state = deployed();
  std::vector<Formation> formations;
  for (PieceId id = colonel; id < general; ++id) {
    EXPECT_NEAR(state.pieces[id].pose.at.x, 5500, 1000);
    if (id != colonel) formations.push_back(state.pieces[id].pose.formation);
  }
  EXPECT_GE(std::count(formations.begin(), formations.end(), Formation::Assault), 2);
  EXPECT_THAT(formations, testing::Contains(Formation::Line));
}

TEST_F(Deployment, BattalionsThatStartInEachOthersTownsChangePlaces) {
  const TownId rich = field.town(36, 20, 20);
  const TownId poor = field.town(50, 30, 5);
  const PieceId weak = general + 1;
  const PieceId strong = general + 2;
  field.pieces[weak].start = field.garrison_pose(rich);
  field.pieces[weak].stands = 3;
  field.pieces[strong].start = field.garrison_pose(poor);
  field.pieces[strong].stands = 5;
  const State state = deployed();
  EXPECT_EQ(state.towns[rich].garrison, strong);
  EXPECT_EQ(state.towns[poor].garrison, weak);
}

TEST(FlankRoute, IsEitherOfTwoEqualWaysAboutAsOften) {
  Script script(ampton());
  script.done();
  ASSERT_EQ(script.state.stage, Stage::ChooseRoute);
  int second = 0;
  for (int seed = 0; seed < 400; ++seed) {
    Generator generator(seed, Stream::Opponent, 0);
    second += std::get<ChooseRoute>(steady(script.state, generator).at(0)).route;
  }
  EXPECT_NEAR(second, 200, 40);
}

}  // namespace
}  // namespace leeward::battle::test
