#include "battle/charge.hpp"
#include "battle/field.hpp"
#include "battle/leg.hpp"
#include "battle/placing.hpp"

namespace leeward::battle::test {
namespace {

using testing::HasSubstr;

// Three columns stand 2 inches from a line, or from a town where the line is.
struct Combat : testing::Test {
  Field field;
  PieceId brigadier = field.brigade(french, 10, 10);
  PieceId first = field.battalion(pose(30, 17.25, north, Formation::Assault));
  PieceId second = field.battalion(pose(32.1, 17.25, north, Formation::Assault));
  PieceId third = field.battalion(pose(27.9, 17.25, north, Formation::Assault));
  PieceId enemy_brigadier = field.brigade(british, 60, 40);
  PieceId defender = field.battalion(pose(30, 20.38, south));

  void hold_a_town() { field.pieces[defender].start = field.garrison_pose(field.town(30, 22)); }
  Script at_combat() const {
    Script game(field);
    game.skip_to_combat();
    return game;
  }
  Script charged_by(std::initializer_list<PieceId> units) const {
    Script game = at_combat();
    for (const PieceId unit : units) game.take(Charge{unit, defender});
    game.done();
    return game;
  }
};

TEST_F(Combat, ABattalionClosesOnAnEnemyWithinTwoAndAHalfInchesOfItsFront) {
  field.pieces[first].start.at.y -= 50;
  field.pieces[second].start.at.y -= 51;
  field.pieces[third].start.facing = south;
  const Script game = at_combat();
  EXPECT_EQ(game.objection(Charge{first, defender}), "");
  EXPECT_THAT(game.objection(Charge{second, defender}), HasSubstr("too far"));
  EXPECT_NE(game.objection(Charge{third, defender}), "");
}

TEST_F(Combat, AMarchColumnMayNotClose) {
  field.pieces[second].start = pose(32.1, 16.5, north, Formation::March);
  EXPECT_THAT(at_combat().objection(Charge{second, defender}), HasSubstr("march column"));
}

TEST_F(Combat, AtMostTwoCloseOnOneTarget) {
  Script game = at_combat();
  game.take(Charge{first, defender});
  EXPECT_THAT(game.objection(Charge{first, defender}), HasSubstr("only one target"));
  game.take(Charge{second, defender});
  EXPECT_THAT(game.objection(Charge{third, defender}), HasSubstr("no more than two"));
}

TEST_F(Combat, ABarricadeIsCrossedOn69AndAUnitThatRolls70StaysWhereItIs) {
  hold_a_town();
  Script game = charged_by({first, second});
  game.roll({70, 69});
  EXPECT_THAT(game.pose_of(first), is_at(30, 17.25));
  EXPECT_THAT(game.pose_of(second), is_at(32.1, 19.24));
  EXPECT_EQ(game.last<MeleeBegins>().attackers.size(), 1U);
}

TEST_F(Combat, RoughGroundOnTheWayTakesARollToo) {
  hold_a_town();
  field.band(Terrain::Stream, spot(0, 19), spot(72, 19));
  EXPECT_DOUBLE_EQ(chance_to_get_in(at_combat().state, {first, defender}), 0.49);
}

TEST_F(Combat, TheRemainderIsTheChanceOfOneMoreDie) {
  Script game = charged_by({first});
  game.roll({39, 40});
  EXPECT_EQ(game.all<DiceCounted>()[0].terms.points(), 340);
  EXPECT_EQ(game.all<DiceCounted>()[0].dice, 4);
  EXPECT_EQ(game.all<DiceCounted>()[1].dice, 2);
}

TEST_F(Combat, AStrikeFromBehindTheFrontLineHasOneMoreDieButATownHasNoFlank) {
  field.pieces[second].start = pose(34.75, 20.1, west, Formation::Assault);
  EXPECT_EQ(attacking_terms(at_combat().state, first, defender).flank_dice, 0);
  EXPECT_EQ(charged_by({second}).state.melee.strikes_flank[0], true);
  EXPECT_EQ(attacking_terms(at_combat().state, second, defender).dice(false), 4);
  hold_a_town();
  EXPECT_EQ(attacking_terms(at_combat().state, second, defender).flank_dice, 0);
}

TEST_F(Combat, AMarchColumnStrikesWithHalfItsDiceRoundedDown) {
  field.pieces[defender].start = pose(30, 21.5, south, Formation::March);
  const StrikeTerms terms = defending_terms(at_combat().state, defender);
  EXPECT_EQ(terms.dice(false), 1);
  EXPECT_EQ(terms.dice(true), 1);
}

TEST_F(Combat, TheWinnerDrivesTheLoserBackTakesItsGroundAndMayBreakThrough) {
  Script game = charged_by({first});
  game.fight({2, 1});
  EXPECT_EQ(game.state.pieces[defender].hits, 2);
  EXPECT_EQ(game.state.pieces[first].hits, 1);
  EXPECT_THAT(game.pose_of(defender), is_at(30, 28.38));
  EXPECT_THAT(game.pose_of(first), is_at(30, 20.38));
  EXPECT_EQ(game.objection(first, pose(30, 26, north, Formation::Assault)), too_close);
  EXPECT_EQ(game.objection(first, pose(38.01, 20.38, north, Formation::Assault)), too_far);
  EXPECT_THAT(game.objection(second, pose(33, 17, north, Formation::Assault)), HasSubstr("only the winner"));
  game.move(first, pose(38, 20.38, north, Formation::Assault));
  EXPECT_EQ(game.state.active, british);
  EXPECT_THAT(game.objection(defender, pose(30, 29, south)), HasSubstr("misses this move"));
}

TEST_F(Combat, ABeatenAttackerIsDrivenBackFromContact) {
  Script game = charged_by({first});
  game.fight({0, 1});
  EXPECT_THAT(game.pose_of(first), is_at(30, 11.24));
  EXPECT_THAT(game.pose_of(defender), is_at(30, 20.38));
}

TEST_F(Combat, OnATieTheAttackerGoesBackToTwoInches) {
  field.pieces[first].start.at.y -= 40;
  Script game = charged_by({first});
  game.fight({1, 1});
  EXPECT_EQ(distance(game.state, first, defender), Inches::whole(2));
  EXPECT_EQ(game.state.pieces[first].halted_in, 0);
}

TEST_F(Combat, TwoAttackersAddTheirHitsTakeTheDefendersInTurnAndTheirOwnerPicksWhoEnters) {
  hold_a_town();
  Script game = charged_by({first, second});
  game.roll({hit, hit});
  game.fight({2, 2, 3});
  EXPECT_EQ(game.state.pieces[first].hits, 2);
  EXPECT_EQ(game.state.pieces[second].hits, 1);
  EXPECT_THAT(game.objection(TakeGround{third}), HasSubstr("did not win"));
  game.take(TakeGround{second});
  EXPECT_EQ(game.state.towns[0].garrison, second);
  EXPECT_EQ(game.state.points(french), 10);
  EXPECT_EQ(defending_terms(game.state, second).town_dice, 2);
}

TEST_F(Combat, ADestroyedUnitLosesWhateverTheScoreAndIfBothAreNothingChangesHands) {
  hold_a_town();
  const auto verdict = [&](int attacker_hits_before, int defender_hits_before, const std::vector<int>& hits) {
    Script game = at_combat();
    game.state.pieces[first].hits = static_cast<std::uint8_t>(attacker_hits_before);
    game.state.pieces[defender].hits = static_cast<std::uint8_t>(defender_hits_before);
    game.take(Charge{first, defender});
    game.done();
    game.roll({hit});
    game.fight(hits);
    return std::pair(game.last<MeleeDecided>().verdict, game.state.points(french));
  };
  EXPECT_EQ(verdict(0, 23, {1, 2}), std::pair(Verdict::AttackerWins, 10));
  EXPECT_EQ(verdict(23, 0, {1, 1}), std::pair(Verdict::DefenderWins, 0));
  EXPECT_EQ(verdict(23, 23, {1, 2}), std::pair(Verdict::BothDestroyed, 0));
}

TEST_F(Combat, ABatteryFightsAsOneStandAndIsLostIfBeaten) {
  field.pieces[defender].start = pose(50, 30);
  defender = field.battery(pose(30, 20.75, south));
  Script game(field);
  game.skip_to_combat();
  EXPECT_EQ(defending_terms(game.state, defender).points(), 60);
  game.take(Charge{first, defender});
  game.done();
  game.fight({1, 0});
  EXPECT_EQ(game.last<UnitLost>().cause, Loss::GunsTaken);
}

TEST_F(Combat, ATownWhoseGarrisonHasJustFallenBackIsEnteredWithTheRollAndNoMelee) {
  hold_a_town();
  Script game(field);
  game.open_fire();
  game.shoot(first, defender, hit);
  game.end_fire();
  game.roll({miss});
  EXPECT_FALSE(game.pose_of(defender).in_town());
  game.take(Charge{first, no_piece, 0});
  game.done();
  game.roll({69});
  EXPECT_EQ(game.state.towns[0].garrison, first);
  EXPECT_TRUE(game.all<MeleeBegins>().empty());
}

TEST_F(Combat, AGarrisonMaySallyWithNoBonusAndComesOutIfItWins) {
  hold_a_town();
  Script game(field);
  game.skip_half_bound();
  game.skip_to_combat();
  game.take(Charge{defender, first});
  game.done();
  game.fight({1, 0});
  EXPECT_EQ(game.all<DiceCounted>()[0].dice, 2);
  EXPECT_EQ(game.pose_of(defender).formation, Formation::Assault);
  EXPECT_EQ(game.state.towns[0].garrison, no_piece);
}

// Follows every die. Each has only two results, which its lowest and highest faces stand for.
double chance_that_attacker_wins(const State& state) {
  if (state.stage == Stage::TakeGround || state.stage == Stage::Breakthrough) return 1;
  if (state.to_act() != Actor::Chance) return 0;
  const Roll roll = state.roll();
  double sum = 0;
  for (const bool success : {true, false}) {
    State next = state;
    next.apply(Chance{static_cast<std::uint8_t>(success ? roll.lowest : roll.lowest + roll.faces - 1)});
    sum += (success ? roll.chance.chance() : 1 - roll.chance.chance()) * chance_that_attacker_wins(next);
  }
  return sum;
}

TEST_F(Combat, TheOddsShownBeforeAChargeAreThoseOfPlayingItOut) {
  hold_a_town();
  Script game = at_combat();
  game.state.pieces[first].hits = 22;
  game.state.pieces[second].hits = 14;
  game.state.pieces[defender].hits = 21;
  std::vector<Charge> charges;
  for (const PieceId unit : {first, second}) {
    game.take(charges.emplace_back(Charge{unit, defender}));
    Script played = game;
    played.done();
    EXPECT_NEAR(odds_of(game.state, charges).wins(), chance_that_attacker_wins(played.state), 1e-12);
  }
  EXPECT_DOUBLE_EQ(odds_of(game.state, charges).gets_in, 0.91);
}

}  // namespace
}  // namespace leeward::battle::test
