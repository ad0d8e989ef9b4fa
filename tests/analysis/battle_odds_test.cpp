#include "analysis/battle_odds.hpp"

#include <gtest/gtest.h>

#include <cmath>

#include "battle_scenario/setup.hpp"
#include "core/generator.hpp"

namespace leeward::analysis::test {
namespace {

battle::Rules simons_rules() {
  static const battle::Rules rules = battle_scenario::compile_request({{"scenario", "simgrad"}}).rules;
  return rules;
}

TEST(BattleOdds, APercentageOutsideItsDieIsCertainOrHopeless) {
  EXPECT_EQ(chance_of({80}), Fraction::of(4, 5));
  EXPECT_EQ(chance_of({106}), Fraction::of(1, 1));
  EXPECT_EQ(chance_of({-3}), Fraction());
}

TEST(BattleOdds, TwoDiceASideTieSixTimesInSixteen) {
  const battle::Fighter fighter{.level = 50, .stands = 4};
  const DuelOdds odds = duel_odds(simons_rules(), fighter, fighter);
  EXPECT_EQ(odds.tie.exact(), Fraction::of(6, 16));
  EXPECT_EQ(odds.attacker_wins.exact(), Fraction::of(5, 16));
}

TEST(BattleOdds, Level60ScoresHalfOfTwoDiceAndFortyPercentOfAThirdAndOfTwoMoreInATown) {
  const DuelOdds odds =
      duel_odds(simons_rules(), {.level = 60, .stands = 4}, {.level = 60, .stands = 4, .defends_town = true});
  EXPECT_EQ(mean_of(odds.attacker.hits).exact(), Fraction::of(24, 20));
  EXPECT_EQ(mean_of(odds.defender.hits).exact(), Fraction::of(44, 20));
}

// The odds that a player is shown are themselves tested against playing the melee out.
TEST(BattleOdds, AMeleeHasTheOddsThatAPlayerIsShownUnderAnyRules) {
  Generator generator(1, Stream::Dice, 0);
  const auto any = [&](int least, int most) { return least + static_cast<int>(generator.below(most - least + 1)); };
  int outgrown = 0;
  for (int trial = 0; trial < 40; ++trial) {
    battle::Rules rules = simons_rules();
    rules.melee.points_per_die = any(20, 150);
    rules.melee.hits_up_to = any(1, 10);
    const auto fighter = [&] {
      return battle::Fighter{
          battle::Kind::Battalion, any(0, 100),   any(1, 8), static_cast<battle::Formation>(any(0, 2)),
          any(0, 1) == 1,          any(0, 1) == 1};
    };
    const battle::Fighter attacker = fighter();
    const DuelOdds odds = duel_odds(rules, attacker, fighter());
    const battle::MeleeOdds shown = melee_odds(rules, {&odds.attacker.terms, 1}, odds.defender.terms, 1000, 1000);
    EXPECT_NEAR(odds.attacker_wins.value(), shown.attacker_wins, 1e-12);
    EXPECT_NEAR(odds.tie.value(), shown.tie, 1e-12);
    EXPECT_NEAR(odds.defender_wins.value(), shown.defender_wins, 1e-12);
    if (!odds.tie.exact()) ++outgrown;
  }
  EXPECT_GT(outgrown, 0);
}

TEST(BattleOdds, AFlankMarchOfTwoLegsHasTheReportsFigures) {
  const FlankMarchOdds odds = flank_march_odds(simons_rules(), 2, 5);
  EXPECT_EQ(odds.arrived_by[1].exact(), Fraction());
  EXPECT_EQ(odds.arrived_by[2].exact(), Fraction::of(49, 100));
  EXPECT_EQ((odds.legs_covered[0] + odds.legs_covered[1]).exact(), Fraction::of(3078, 100'000));
}

TEST(BattleOdds, ALongFlankMarchOutgrowsItsFractionAndKeepsItsValue) {
  battle::Rules rules = simons_rules();
  rules.movement.flank_leg = {3};
  const Figure arrived = flank_march_odds(rules, 1, 40).arrived_by.back();
  EXPECT_FALSE(arrived.exact());
  EXPECT_NEAR(arrived.value(), 1 - std::pow(0.97, 40), 1e-12);
}

TEST(BattleOdds, TheEndCardIsAsLikelyToLieAnywhereInTheDeck) {
  battle::Rules rules = simons_rules();
  rules.fire.cards_added.fill(3);
  const Distribution drawn = fire_cards_drawn(rules);
  ASSERT_EQ(drawn.size(), 7U);
  for (const Figure& chance : drawn) EXPECT_EQ(chance.exact(), Fraction::of(1, 7));
}

TEST(BattleOdds, AFirePhaseDrawsHalfOfItsFourToEightCards) {
  const Distribution drawn = fire_cards_drawn(simons_rules());
  Fraction no_fire;
  for (const int french : {2, 3, 4}) {
    for (const int british : {2, 3, 4}) no_fire += Fraction::of(1, 9) * Fraction::of(1, french + british + 1);
  }
  EXPECT_EQ(drawn.front().exact(), no_fire);
  EXPECT_EQ(mean_of(drawn).exact(), Fraction::of(3, 1));
}

}  // namespace
}  // namespace leeward::analysis::test
