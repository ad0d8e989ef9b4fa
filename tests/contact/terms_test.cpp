#include "contact/fights.hpp"
#include "contact/shares.hpp"
#include "refusal.hpp"

namespace leeward::contact {
namespace {

// As the first version wrote them. Records hold such terms, so this must always read and mean the same.
Json first_terms() {
  return Json::parse(R"({"version": 1, "key_place": "Simgrad", "hit_given": 2, "hit_taken": 1, "unit_lost": 5,
    "clauses": [{"score": 6, "key": "needed", "least_points": 40}, {"score": 5, "key": "needed", "least_points": 15},
                {"score": 4, "key": "enough", "least_points": 25}, {"score": 3, "key": "ignored", "least_points": -2},
                {"score": 2, "key": "ignored"}]})");
}

const battle::Scenario& lesson() {
  static const battle::Scenario table = battle_scenario::compile_request({{"scenario", "simgrad"}});
  return table;
}

Terms terms_read(const Json& json) { return terms_from_json(json, lesson(), attack_on("York").stakes); }

TEST(ContactTerms, TheFirstClauseThatIsMetGivesTheRow) {
  const Terms terms = terms_read(first_terms());
  EXPECT_EQ(clause_met(terms, true, 40), 0);
  EXPECT_EQ(clause_met(terms, true, 39), 1);
  EXPECT_EQ(clause_met(terms, true, -50), 2);
  EXPECT_EQ(clause_met(terms, false, 99), 2);
  EXPECT_EQ(clause_met(terms, false, -2), 3);
  EXPECT_EQ(clause_met(terms, false, -3), 4);
  EXPECT_EQ(terms_to_json(terms), first_terms());
}

TEST(ContactTerms, EachClauseIsPutInWords) {
  const Terms terms = terms_read(first_terms());
  EXPECT_EQ(condition_of(terms, 0), "Hold Simgrad and score 40 or more");
  EXPECT_EQ(condition_of(terms, 2), "Hold Simgrad, or score 25 or more");
  EXPECT_EQ(condition_of(terms, 3), "Score −2 or more");
  EXPECT_EQ(condition_of(terms, 4), "Anything less");
  EXPECT_EQ(outcome_of(attack_on("York"), 3), "Repulsed, −1 unit");
}

TEST(ContactTerms, PointsAreForPlacesHitsAndUnitsButNotForBrigadiers) {
  const Terms terms = terms_read(first_terms());
  battle::State state(lesson());
  EXPECT_EQ(standing_in_words(terms, standing_of(terms, state)), "France does not hold Simgrad, and scores 0.");
  const battle::PieceId colonel = lesson().brigades.back().brigadier;
  state.towns[0].owner = Side::French;
  state.pieces[1].hits = 3;
  state.pieces[colonel].hits = 2;
  state.pieces[colonel + 2].hits = 7;
  state.lift(colonel + 2, battle::Whereabouts::Lost);
  const Standing standing = standing_of(terms, state);
  EXPECT_EQ(standing.score, 5);
  EXPECT_EQ(
      standing_in_words(terms, standing),
      "France holds Simgrad, and scores 26: +10 for places, +14 for 7 hits given, −3 for 3 hits taken and +5 for 1 "
      "British unit lost.");
}

TEST(ContactTerms, TermsThatDoNotFitTheBattleOrTheRollAreRefused) {
  const auto refusal_with = [](const char* pointer, const Json& value) {
    Json terms = first_terms();
    terms[Json::json_pointer(pointer)] = value;
    return refusal_of([&] { terms_read(terms); });
  };
  EXPECT_THAT(refusal_with("/version", 2), HasSubstr("version 2"));
  EXPECT_THAT(refusal_with("/key_place", "York"), HasSubstr("unknown town"));
  EXPECT_THAT(refusal_with("/clauses/0/score", 5), HasSubstr("one clause for each row"));
  EXPECT_THAT(refusal_with("/clauses", Json::array()), HasSubstr("one clause for each row"));
  EXPECT_THAT(refusal_with("/hit_given", "many"), HasSubstr("hit_given"));
  EXPECT_THAT(refusal_with("", 7), HasSubstr("the battle's terms"));
}

// France scores from 0 to 59, and holds the key in the better half.
std::vector<Standing> even_battles() {
  std::vector<Standing> battles(60);
  for (std::size_t index = 0; index < battles.size(); ++index) {
    battles[index].points = static_cast<int>(index);
    battles[index].holds_key = index >= 30;
  }
  return battles;
}

TEST(ContactTerms, ThresholdsCutTheBattlesAsTheDieWould) {
  EXPECT_THAT(fit_clauses(shares_of(attack_on("York")), even_battles(), true),
              testing::ElementsAre(Clause{6, Key::Needed, 50}, Clause{5, Key::Needed, 40}, Clause{4, Key::Enough, 30},
                                   Clause{3, Key::Ignored, 20}, Clause{2, Key::Ignored}));
}

TEST(ContactTerms, WhereHoldingTheKeyIsVictoryNoWorseRowSpeaksOfIt) {
  Situation situation = met_in(before_the_roll(campaign::Roll::Defend, "York"));
  situation.stakes[0].faces = 3;
  situation.stakes[2].faces = 1;
  EXPECT_THAT(fit_clauses(shares_of(situation), even_battles(), false),
              testing::ElementsAre(Clause{6, Key::Needed}, Clause{4, Key::Ignored, 10}, Clause{2, Key::Ignored}));
}

TEST(ContactTerms, RowsAreRankedByTheirWorthWhereverAHouseRulePutsThem) {
  Situation situation = attack_on("York");
  std::swap(situation.stakes.front().row, situation.stakes.back().row);
  const std::vector<Share> shares = shares_of(situation);
  EXPECT_EQ(shares.front().clause, (Clause{2, Key::Needed}));
  EXPECT_DOUBLE_EQ(shares.front().at_best, 2.0 / 6);
  EXPECT_EQ(shares.back().clause, (Clause{6, Key::Ignored}));
}

TEST(ContactTerms, AtAnyModifierEveryRowCanBeReachedAndIdlenessIsRuin) {
  for (const Case& one : standard_fights().cases(Kind::Attack)) {
    const Terms terms{"", 0, 0, 0, fit_clauses(shares_of(standard_fights().situation(one, 0)), even_battles(), true)};
    std::vector<bool> reached(terms.clauses.size());
    for (int points = -10; points < 100; ++points) {
      EXPECT_LE(clause_met(terms, true, points), 2) << "holding the town is at worst burning it";
      EXPECT_GE(clause_met(terms, false, points), 2) << "a town that is not held is not taken";
      for (const bool held : {false, true}) reached[clause_met(terms, held, points)] = true;
    }
    EXPECT_THAT(reached, testing::Each(true)) << one.least_modifier;
    EXPECT_EQ(clause_met(terms, false, 0), 4);
  }
}

}  // namespace
}  // namespace leeward::contact
