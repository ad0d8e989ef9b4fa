// The figures that the report gives, and what follows from them, each reached through the state machine.
#include "analysis/enumerate.hpp"
#include "battle/charge.hpp"
#include "battle/field.hpp"
#include "battle/morale.hpp"

namespace leeward::battle::test {
namespace {

int faces_that_hit(Formation formation, bool in_town) {
  Field field;
  const TownId town = field.town(30, 20);
  field.brigade(french, 30, 5);
  const PieceId firer = field.battalion(pose(30, 12, north, formation));
  field.brigade(british, 30, 30);
  const PieceId target = in_town ? field.garrison(town) : field.battalion(pose(30, 17, south));
  Script game(field);
  game.open_fire();
  game.draw(french);
  game.take(Aim{firer, target});
  game.done();
  EXPECT_EQ(game.state.outcomes().size(), 100U);
  int hits = 0;
  for (const auto& outcome : game.state.outcomes()) {
    State after = game.state;
    after.apply(outcome.step);
    hits += after.pieces[target].hits;
  }
  return hits;
}

TEST(Figures, ALineHitsEightyTimesInAHundred) { EXPECT_EQ(faces_that_hit(Formation::Line, false), 80); }
TEST(Figures, AnAssaultColumnHitsForty) { EXPECT_EQ(faces_that_hit(Formation::Assault, false), 40); }
TEST(Figures, AnAssaultColumnHitsThirtyAtCover) { EXPECT_EQ(faces_that_hit(Formation::Assault, true), 30); }
TEST(Figures, ALineHitsSixtyAtCover) { EXPECT_EQ(faces_that_hit(Formation::Line, true), 60); }

TEST(Figures, Level56BesideABrigadierAt50HasMorale106) {
  Field field;
  field.brigade(french, 30, 11);
  const PieceId unit = field.battalion(pose(30, 12));
  Script game(field);
  game.state.pieces[unit].hits = 2;
  EXPECT_EQ(game.state.level(unit), 56);
  EXPECT_EQ(morale_of(game.state, unit).chance().value, 106);
}

TEST(Figures, Level60WithFourStandsHasTwoDiceAndFortyPercentOfAThirdAndTwoMoreInATown) {
  Field field;
  field.brigade(british, 30, 30);
  const PieceId open = field.battalion(pose(10, 10));
  const PieceId housed = field.garrison(field.town(30, 20));
  const Script game(field);
  const StrikeTerms terms = defending_terms(game.state, open);
  EXPECT_EQ(terms.points(), 240);
  EXPECT_EQ(terms.dice(false), 2);
  EXPECT_EQ(terms.extra_die.value, 40);
  EXPECT_EQ(terms.dice(true), 3);
  EXPECT_EQ(defending_terms(game.state, housed).dice(false), 4);
  EXPECT_EQ(defending_terms(game.state, housed).extra_die.value, 40);
}

// The chance that the flank march is still off the table after so many rolls.
double chance_still_marching(const Script& game, PieceId brigadier, int rolls) {
  if (game.state.pieces[brigadier].on_table()) return 0;
  if (rolls == 0) return 1;
  Script ready = game;
  while (ready.state.stage != Stage::FlankMarch) ready.skip_half_bound();
  double sum = 0;
  analysis::enumerate(
      ready.state, [](const State&) { return false; },
      [&](const State& after, analysis::Fraction chance) {
        Script next = ready;
        next.state = after;
        sum += chance.value() * chance_still_marching(next, brigadier, rolls - 1);
      });
  return sum;
}

TEST(Figures, AFlankMarchOfTwoLegsArrivesInTwoRolls49TimesInAHundredAndMissesFiveRolls3078TimesInAHundredThousand) {
  Field field;
  const PieceId brigadier = field.brigade(french, 0, 0);
  field.battalion({});
  field.brigades.back().routes.push_back({field.town(5, 30), {"Crestlich"}});
  const Script game(field);
  EXPECT_NEAR(1 - chance_still_marching(game, brigadier, 2), 0.49, 1e-12);
  EXPECT_NEAR(chance_still_marching(game, brigadier, 5), 0.03078, 1e-12);
}

double chance_of(const State& state, Chance card) {
  double total = 0;
  double wanted = 0;
  for (const auto& outcome : state.outcomes()) {
    total += outcome.weight;
    if (outcome.step == card) wanted += outcome.weight;
  }
  return wanted / total;
}

TEST(Figures, TheEndCardIsFirstOnceInOneMoreThanThereAreFireCards) {
  const Field field;
  for (int french_die = 1; french_die <= 6; ++french_die) {
    for (int british_die = 1; british_die <= 6; ++british_die) {
      Script game(field);
      game.done();
      game.roll({french_die, british_die});
      const int french_cards = 2 + (french_die - 1) / 2;
      const int cards = french_cards + 2 + (british_die - 1) / 2;
      EXPECT_DOUBLE_EQ(chance_of(game.state, end_card), 1.0 / (cards + 1));
      EXPECT_DOUBLE_EQ(chance_of(game.state, card_drawn(french, 0)), french_cards / 6.0 / (cards + 1));
    }
  }
}

TEST(Figures, ADrawnCardLeavesTheOddsOfAShuffledDeck) {
  const Field field;
  Script game(field);
  game.done();
  game.roll({1, 3});
  game.draw(french, 0);
  EXPECT_DOUBLE_EQ(chance_of(game.state, card_drawn(french, 0)), 0);
  EXPECT_DOUBLE_EQ(chance_of(game.state, card_drawn(french, 1)), 1.0 / 5 / 5);
  EXPECT_DOUBLE_EQ(chance_of(game.state, card_drawn(british, 1)), 3.0 / 5 / 6);
  game.draw(french, 4);
  EXPECT_DOUBLE_EQ(chance_of(game.state, card_drawn(french, 1)), 0);
  EXPECT_DOUBLE_EQ(chance_of(game.state, end_card), 1.0 / 4);
}

TEST(Figures, TwoBattalionsOfABrigadeHaveNineCriticalsBetweenThem) {
  const PieceId first = ampton().brigades.front().brigadier + 1;
  int criticals = 0;
  for (const int unit : {+first, first + 1}) {
    for (const SheetBox box : ampton().pieces[static_cast<std::size_t>(unit)].sheet) criticals += box.critical ? 1 : 0;
  }
  EXPECT_EQ(criticals, 9);
}

}  // namespace
}  // namespace leeward::battle::test
