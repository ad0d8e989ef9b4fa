#include <set>

#include "battle_scenario/layers.hpp"
#include "contact/armies.hpp"
#include "contact/fights.hpp"
#include "contact/script.hpp"
#include "document/toml.hpp"
#include "refusal.hpp"
#include "sample.hpp"

namespace leeward::contact {
namespace {

constexpr int middle_rung = 12;

Json table_for(const Situation& situation, int rung = middle_rung, std::uint64_t variety = 1) {
  return write_scenario(situation, survey(situation, variety), rung, variety);
}

int battalions_of(const battle::Scenario& table, Side side, const std::string& grade) {
  return static_cast<int>(std::count_if(table.pieces.begin(), table.pieces.end(), [&](const battle::Profile& piece) {
    return piece.side == side && piece.kind == battle::Kind::Battalion && piece.grade == grade;
  }));
}

TEST(ContactTable, EverySituationAtAnyOddsIsALegalScenarioThatTheKeyPlaceDecides) {
  for (const Kind kind : every_kind) {
    const std::vector<Case> cases = standard_fights().cases(kind);
    for (std::uint64_t variety = 0; variety < sample(48); ++variety) {
      const Situation situation = standard_fights().situation(cases[variety * 7 % cases.size()], variety);
      const int rung = variety % 2 == 0 ? highest_rung : static_cast<int>(variety / 2);
      const battle::Scenario table = compiled(table_for(situation, rung, variety));
      int lesser = 0;
      for (std::size_t town = 1; town < table.towns.size(); ++town) lesser += table.towns[town].points;
      EXPECT_LT(lesser, table.points_to_win);
      EXPECT_EQ(table.towns[0].points, table.points_to_win);
      EXPECT_EQ(table.attacker, kind == Kind::Defence ? Side::British : Side::French);
    }
  }
}

TEST(ContactTable, AVarietyAlwaysGivesTheSameTableAndAnotherGivesAnother) {
  const Situation york = attack_on("York");
  EXPECT_EQ(table_for(york), table_for(york));
  std::set<Json> grounds;
  for (std::uint64_t variety = 0; variety < 8; ++variety) grounds.insert(table_for(york, 0, variety)["towns"]);
  EXPECT_EQ(grounds.size(), 8);
}

TEST(ContactTable, OnTheBeachTheSeaIsBehindEveryFrenchman) {
  const battle::Scenario table =
      compiled(table_for(situation_on_the_beach(before_the_roll(campaign::Roll::Reception, "Dover"))));
  const auto sea = std::find_if(table.scenery.begin(), table.scenery.end(),
                                [](const battle::Scenery& patch) { return patch.paint == battle::Paint::Sea; });
  ASSERT_NE(sea, table.scenery.end());
  for (const battle::Profile& piece : table.pieces) EXPECT_GT(piece.start.at.y, sea->shape.bounds().north);
}

TEST(ContactTable, TheFrenchAreTheForcesRegularsAndItsPoorerIrregulars) {
  Situation situation = attack_on("York");
  situation.irregulars = 0;
  EXPECT_EQ(battalions_of(compiled(table_for(situation)), Side::French, "irregular"), 0);

  situation.irregulars = 18;
  const battle::Scenario table = compiled(table_for(situation));
  EXPECT_EQ(battalions_of(table, Side::French, "line"), 2);
  EXPECT_EQ(battalions_of(table, Side::French, "irregular"), 5);
  const battle::Sheet& regular = table.pieces[1].sheet;
  const battle::Sheet& irregular = table.pieces[3].sheet;
  EXPECT_LT(irregular[0].level, regular[0].level);
  EXPECT_LT(irregular.size(), regular.size());
}

TEST(ContactTable, TheGeneralLeadsAndIsTheBetterForHisRatingAndMomentum) {
  Situation situation = attack_on("York");
  const auto general = [&] { return compiled(table_for(situation)).pieces[0]; };
  EXPECT_EQ(general().name, "General Hoche");
  const int plain = general().sheet[0].level;
  situation.rating.tactics = 1;
  const int gifted = general().sheet[0].level;
  situation.momentum = 3;
  EXPECT_GT(gifted, plain);
  EXPECT_GT(general().sheet[0].level, gifted);
}

TEST(ContactTable, BritishRegularsAreThereOnlyIfTheyAreInTheArea) {
  Situation situation = attack_on("York");
  EXPECT_EQ(battalions_of(compiled(table_for(situation)), Side::British, "line"), 0);
  situation.british_units = 2;
  EXPECT_EQ(battalions_of(compiled(table_for(situation)), Side::British, "line"), 2);
}

TEST(ContactTable, AUsersNamesAreKeptAsTextHoweverLongOrOdd) {
  for (const std::string& name :
       {std::string(80, 'W'), std::string(R"(St "Ive's" {key} \ é""")"), std::string("Tanyard")}) {
    for (const Ground ground : {Ground::Town, Ground::Port, Ground::Quarter}) {
      Situation situation = attack_on("York");
      situation.ground = ground;
      situation.place = situation.where = situation.town = situation.general = situation.country = name;
      Json table = table_for(situation);
      table["history"] = std::string(name).append("\n").append(name);
      const document::Node read = document::parse_toml(scenario_text(table), "exported.toml");
      EXPECT_EQ(document::to_json(read), table);
      EXPECT_EQ(compiled(table).towns[0].name, ground == Ground::Quarter ? "Kennington" : name);
    }
  }
}

TEST(ContactTable, TheExportedFileIsTheSameBattleAndStatesTheTerms) {
  const Situation situation = attack_on("Bristol");
  const Engagement engagement = draw_up(situation, 3);
  const std::string name = file_name_of(engagement.scenario);
  EXPECT_EQ(name, "the-attack-on-bristol.toml");
  const battle::Scenario read = battle_scenario::compile_request(
      {{"scenario_file", {{"name", name}, {"text", scenario_text(engagement.scenario)}}}});
  const battle_scenario::Setup setup = setup_of(engagement.scenario);
  EXPECT_EQ(battle_scenario::setup_to_json(setup, read),
            battle_scenario::setup_to_json(setup, compiled(engagement.scenario)));
  EXPECT_THAT(read.armies.french.briefing,
              HasSubstr(condition_of(engagement.terms, 0) + ": Taken in triumph, +2 units, +1 momentum."));
}

TEST(ContactTable, SceneryOfAnUnknownKindOrOffTheTableIsRefused) {
  const auto refusal_with = [](const Json& patch) {
    Json table = table_for(attack_on("York"));
    table["scenery"] = Json::array({patch});
    return refusal_of([&] { compiled(table); });
  };
  EXPECT_THAT(refusal_with({{"kind", "feild"}, {"at", {5, 5}}, {"size", 4}}), HasSubstr(R"(did you mean "field"?)"));
  EXPECT_THAT(refusal_with({{"kind", "sea"}, {"at", {90, 5}}, {"size", 4}}), HasSubstr("lies wholly off the table"));
}

}  // namespace
}  // namespace leeward::contact
