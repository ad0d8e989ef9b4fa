#include "battle/fire.hpp"

#include "battle/field.hpp"

namespace leeward::battle::test {
namespace {

using testing::HasSubstr;

struct Fire : testing::Test {
  Field field;
  PieceId brigadier = field.brigade(french, 30, 8);
  PieceId unit = field.battalion(pose(30, 10));

  PieceId enemy_at(const Pose& where) {
    field.brigade(british, 70, 2 + 2.0 * static_cast<double>(field.brigades.size()));
    return field.battalion(where);
  }
  std::string refusal(PieceId firer, PieceId target) const {
    return std::string(shot_objection(Script(field).state, {firer, target}));
  }
};

TEST_F(Fire, MusketsReachNineInchesBetweenTheNearestEdges) {
  EXPECT_EQ(refusal(unit, enemy_at(pose(28, 19.75))), "");
  EXPECT_THAT(refusal(unit, enemy_at(pose(32, 19.76))), HasSubstr("out of range"));
}

TEST_F(Fire, TheArcOpensAt45DegreesFromTheFrontCorners) {
  // The front right corner is at 32, 10.375, and these have their far left corner 3 inches ahead of it.
  EXPECT_THAT(refusal(unit, enemy_at(pose(37.01, 13))), HasSubstr("arc"));
  EXPECT_EQ(refusal(unit, enemy_at(pose(23.01, 13))), "");
  EXPECT_THAT(refusal(unit, enemy_at(pose(30, 5))), HasSubstr("arc"));
}

TEST_F(Fire, AGarrisonFiresEveryStandAllRoundFromTheTownsEdge) {
  const PieceId garrison = field.garrison(field.town(50, 30));
  const PieceId behind = enemy_at(pose(50, 18.63));
  EXPECT_EQ(refusal(garrison, behind), "");
  EXPECT_EQ(refusal(garrison, enemy_at(pose(42, 30))), "");
  EXPECT_EQ(terms_of(Script(field).state, {garrison, behind}).chance().value, 80);
}

TEST_F(Fire, AMarchColumnDoesNotFireAndABrigadierIsNoTarget) {
  const PieceId column = field.battalion(pose(35, 10, north, Formation::March));
  const PieceId target = enemy_at(pose(33, 15));
  EXPECT_THAT(refusal(column, target), HasSubstr("march column"));
  EXPECT_THAT(refusal(unit, field.brigade(british, 30, 13)), HasSubstr("enemy unit"));
}

TEST_F(Fire, UnitsBlockSightButAnyPartOfTheTargetWillDo) {
  field.battalion(pose(30, 14, north, Formation::Assault));
  // The column hides 1 inch to each side at 2.875 ahead, and so 2.09 at 6.
  const PieceId hidden = enemy_at(pose(30, 16.75));
  EXPECT_THAT(refusal(unit, hidden), HasSubstr("sight"));
  field.pieces[hidden].start = pose(30.2, 16.75);
  EXPECT_EQ(refusal(unit, hidden), "");
}

TEST_F(Fire, AShotGoesThroughAGapBetweenFriendsButNotBetweenTwoThatTouch) {
  field.battalion(pose(28, 13));
  const PieceId right = field.battalion(pose(32, 13));
  const PieceId target = enemy_at(pose(30.5, 17));
  EXPECT_THAT(refusal(unit, target), HasSubstr("sight"));
  field.pieces[right].start = pose(32.2, 13);
  EXPECT_EQ(refusal(unit, target), "");
}

TEST_F(Fire, ATownBlocksSightAndABrigadierDoesNot) {
  const PieceId target = enemy_at(pose(30, 19));
  field.pieces[brigadier].start = pose(30, 11);
  EXPECT_EQ(refusal(unit, target), "");
  field.town(30, 15);
  EXPECT_THAT(refusal(unit, target), HasSubstr("sight"));
}

TEST_F(Fire, WoodsAndHillsBlockSightExceptToAndFromThem) {
  const PieceId beyond = enemy_at(pose(27, 18, south));
  const PieceId within = enemy_at(pose(33, 15, south));
  for (const Terrain terrain : {Terrain::Wood, Terrain::Hill}) {
    field.features.clear();
    field.patch(terrain, 20, 13, 40, 16);
    EXPECT_THAT(refusal(unit, beyond), HasSubstr("sight"));
    EXPECT_EQ(refusal(unit, within), "");
    EXPECT_EQ(refusal(within, unit), "");
    EXPECT_EQ(terms_of(Script(field).state, {unit, within}).cover, terrain == Terrain::Wood);
  }
}

TEST_F(Fire, ABatteryReaches36InchesAsThreeStandsAndIsFourWithinNine) {
  const PieceId guns = field.battery(pose(10, 5));
  const PieceId target = enemy_at({});
  const auto chance_at = [&](double range) {
    field.pieces[target].start = pose(10, 6.12 + range);
    return refusal(guns, target).empty() ? terms_of(Script(field).state, {guns, target}).chance().value : 0;
  };
  EXPECT_EQ(chance_at(9), 80);
  EXPECT_EQ(chance_at(9.02), 60);
  EXPECT_EQ(chance_at(36), 60);
  EXPECT_EQ(chance_at(36.02), 0);
}

TEST_F(Fire, ABatteryDicesForEightNineOrTenRounds) {
  const PieceId guns = field.battery(pose(10, 5));
  for (int die = 1; die <= 6; ++die) {
    State state(field);
    state.apply(Chance{static_cast<std::uint8_t>(die)});
    EXPECT_EQ(state.pieces[guns].rounds, 8 + (die - 1) / 2);
  }
}

TEST_F(Fire, ABatterySpendsARoundAShotMayHoldItsFireAndFallsSilent) {
  const PieceId guns = field.battery(pose(10, 5));
  const PieceId target = enemy_at(pose(10, 30));
  Script game(field);
  game.state.pieces[guns].rounds = 1;
  game.open_fire();
  game.draw(french);
  game.done();
  EXPECT_EQ(game.state.pieces[guns].rounds, 1);
  game.shoot(guns, target, miss);
  EXPECT_EQ(game.state.pieces[guns].rounds, 0);
  game.draw(french);
  EXPECT_FALSE(game.last<CardDrawn>().has_targets);
  EXPECT_EQ(game.state.stage, Stage::DrawCard);
}

TEST_F(Fire, EachCardLetsItsNumberOfBrigadesFireAndEachUnitOnce) {
  std::vector<Aim> shots;
  for (const double x : {40.0, 47.0, 54.0, 61.0}) {
    field.brigade(french, x, 20);
    const PieceId firer = field.battalion(pose(x, 25));
    shots.push_back({firer, enemy_at(pose(x, 29))});
  }
  const std::array allowed{4U, 3U, 3U, 2U, 2U, 1U};
  for (int card = 0; card < 6; ++card) {
    Script game(field);
    game.open_fire();
    game.draw(french, card);
    for (const Aim shot : shots) {
      if (game.objection(shot).empty()) game.take(shot);
    }
    EXPECT_EQ(game.state.shots.size(), allowed.at(static_cast<std::size_t>(card)));
    EXPECT_THAT(game.objection(shots[0]), HasSubstr("only once"));
  }
}

TEST_F(Fire, BothSidesFireInEitherHalfAndAUnitFiresAgainOnALaterCard) {
  const PieceId enemy = enemy_at(pose(30, 14, south));
  Script game(field);
  game.open_fire();
  game.shoot(unit, enemy, 79);
  game.shoot(enemy, unit, 80);
  game.shoot(unit, enemy, hit);
  EXPECT_EQ(game.state.pieces[enemy].hits, 2);
  EXPECT_EQ(game.state.pieces[unit].hits, 0);
}

TEST_F(Fire, ACriticalBoxCostsTheBrigadierOneUntilHeIsDownToHisLastValue) {
  const PieceId enemy = enemy_at(pose(30, 14, south));
  const auto brigadier_after_a_hit = [&](int unit_hits, int brigadier_hits) {
    Script game(field);
    game.state.pieces[unit].hits = static_cast<std::uint8_t>(unit_hits);
    game.state.pieces[brigadier].hits = static_cast<std::uint8_t>(brigadier_hits);
    game.open_fire();
    game.shoot(enemy, unit, hit);
    return game.state.level(brigadier);
  };
  for (int box = 1; box <= 24; ++box) {
    EXPECT_EQ(brigadier_after_a_hit(box - 1, 0), box == 3 || box == 7 || box == 11 || box == 15 ? 47 : 50) << box;
  }
  EXPECT_EQ(brigadier_after_a_hit(2, 9), 23);
  EXPECT_EQ(brigadier_after_a_hit(2, 10), 23);
}

TEST_F(Fire, AUnitWithNoBoxLeftIsRemovedAndNoRoundIsWastedOnIt) {
  const PieceId guns = field.battery(pose(35, 10));
  const PieceId enemy = enemy_at(pose(32, 14, south));
  Script game(field);
  game.state.pieces[enemy].hits = 23;
  game.open_fire();
  game.draw(french);
  game.take(Aim{unit, enemy});
  game.take(Aim{guns, enemy});
  game.done();
  game.roll({hit});
  EXPECT_EQ(game.state.pieces[enemy].where, Whereabouts::Lost);
  EXPECT_EQ(game.state.stage, Stage::DrawCard);
  EXPECT_EQ(game.state.pieces[guns].rounds, 8);
}

}  // namespace
}  // namespace leeward::battle::test
