#include <fmt/format.h>

#include "battle/placing.hpp"
#include "battle_files.hpp"
#include "battle_scenario/layers.hpp"
#include "document/toml.hpp"

namespace leeward::battle_scenario {
namespace {

using battle::Kind;
using battle::PieceId;
using testing::ElementsAre;

std::vector<int> criticals_of(const battle::Sheet& sheet) {
  std::vector<int> boxes;
  for (std::size_t box = 0; box < sheet.size(); ++box) {
    if (sheet[box].critical) boxes.push_back(static_cast<int>(box) + 1);
  }
  return boxes;
}

void expect_legal_start(const battle::Scenario& scenario) {
  const auto state = std::make_unique<battle::State>(scenario);
  for (PieceId id = 0; id < scenario.piece_count(); ++id) {
    if (!state->pieces[id].on_table()) continue;
    const battle::Profile& piece = scenario.pieces[id];
    EXPECT_EQ(battle::standing_objection(*state, id, piece.start), "") << piece.name;
    EXPECT_TRUE(battle::stands_off(*state, id, piece.start)) << piece.name;
    EXPECT_TRUE(battle::inside(scenario.armies[piece.side].zone.value_or(scenario.table), state->footprint(id)))
        << piece.name;
  }
}

TEST(BuiltInBattles, StartOnLegalGroundAndReadTheSameWhenPrinted) {
  for (const std::string& name : shelf.names(layering::FileKind::Scenario)) {
    const battle::Scenario original = compile_request({{"scenario", name}});
    expect_legal_start(original);
    const battle::Scenario copy = battle_from(shelf.text(layering::FileKind::Scenario, name));
    EXPECT_EQ(copy.title, original.title);
    EXPECT_EQ(text::names_of(copy.pieces), text::names_of(original.pieces));
  }
}

TEST(Ampton, HasTheReportsTownsEachWithABritishGarrison) {
  const battle::Scenario ampton = compile_request(Json::object());
  std::vector<int> points;
  points.reserve(ampton.towns.size());
  for (const battle::Town& town : ampton.towns) points.push_back(town.points);
  EXPECT_THAT(points, testing::UnorderedElementsAre(20, 10, 10, 10, 10, 5, 5));
  EXPECT_EQ(ampton.bounds, 8);
  EXPECT_EQ(ampton.points_to_win, 45);
  EXPECT_EQ(
      std::count_if(ampton.pieces.begin(), ampton.pieces.end(), [](const auto& it) { return it.start.in_town(); }), 7);
  EXPECT_EQ(ampton.towns.at(piece_called(ampton, "1/42 Highlanders").start.town).name, "Simgrad");
}

TEST(Ampton, HasSimonsNineBattalionsAndLargefellowsMarch) {
  const battle::Scenario ampton = compile_request(Json::object());
  const auto under_simon = [&](const battle::Profile& piece) {
    return piece.kind == Kind::Battalion && ampton.brigades[piece.brigade].division == "Simon's Division";
  };
  EXPECT_EQ(std::count_if(ampton.pieces.begin(), ampton.pieces.end(), under_simon), 9);
  EXPECT_NE(piece_called(ampton, "7th Line").brigade, piece_called(ampton, "11th Line").brigade);

  const battle::Brigade& flankers = ampton.brigades[piece_called(ampton, "Colonel Largefellow").brigade];
  EXPECT_EQ(flankers.starts_at, "Whippleburg");
  ASSERT_EQ(flankers.routes.size(), 2U);
  EXPECT_EQ(ampton.towns[flankers.routes[0].entry].name, "Noburg");
  EXPECT_THAT(flankers.routes[0].via, ElementsAre("Crestlich"));
  EXPECT_EQ(flankers.routes[1].legs(), 2);
}

TEST(Simgrad, GuidesEitherSideInEveryPhase) {
  const battle::Scenario lesson = compile_request({{"scenario", "simgrad"}});
  for (const Side side : both_sides) {
    EXPECT_FALSE(lesson.armies[side].zone);
    for (const battle::Phase phase : {battle::Phase::Movement, battle::Phase::Fire, battle::Phase::Combat}) {
      const auto always_fits = [&](const battle::Guidance& it) {
        return it.side == side && it.phase == phase && !it.bound;
      };
      EXPECT_TRUE(std::any_of(lesson.guidance.begin(), lesson.guidance.end(), always_fits));
    }
  }
}

TEST(Sheets, EverySecondBattalionHasTheOtherCriticals) {
  const battle::Scenario read = battle_from(skirmish_and(""));
  EXPECT_THAT(criticals_of(piece_called(read, "1st").sheet), ElementsAre(3, 7, 11, 15));
  EXPECT_THAT(criticals_of(piece_called(read, "2nd").sheet), ElementsAre(2, 6, 10, 14, 18));
}

TEST(Sheets, EliteAreTenHigherAndMilitiaLackTheFirstFiveBoxes) {
  const auto blue = [](std::string_view grade) {
    return battle_from(
        skirmish_with(R"(["1st", "2nd"])",
                      fmt::format(R"([{{ name = "1st", sheet = "{0}" }}, {{ name = "2nd", sheet = "{0}" }}])", grade)));
  };
  const battle::Scenario line = blue("line");
  const battle::Scenario elite = blue("Elite");
  const battle::Scenario militia = blue("militia");
  for (const PieceId id : {1, 2}) {
    const battle::Sheet& usual = line.pieces[id].sheet;
    ASSERT_EQ(militia.pieces[id].sheet.size(), usual.size() - 5);
    for (std::size_t box = 0; box < usual.size(); ++box) {
      EXPECT_EQ(elite.pieces[id].sheet[box].level, usual[box].level + 10);
      EXPECT_EQ(elite.pieces[id].sheet[box].critical, usual[box].critical);
      if (box < 5) continue;
      EXPECT_EQ(militia.pieces[id].sheet[box - 5].level, usual[box].level);
      EXPECT_EQ(militia.pieces[id].sheet[box - 5].critical, usual[box].critical);
    }
  }
}

TEST(Sheets, AScenarioMayBringItsOwn) {
  const battle::Scenario read =
      battle_from(skirmish_with(R"("2nd"])", R"({ name = "2nd", sheet = "Old Guard", stands = 6 }])") +
                  "[sheets.old_guard]\nlevels = [90, 80, 70]\ncriticals = [3]");
  const battle::Profile& guard = piece_called(read, "2nd");
  EXPECT_EQ(guard.grade, "old guard");
  EXPECT_EQ(guard.stands, 6);
  EXPECT_EQ(guard.sheet[0].level, 90);
  EXPECT_THAT(criticals_of(guard.sheet), ElementsAre(3));
}

TEST(Facings, AreDegreesOrCompassWordsAndOtherwiseTowardsTheEnemy) {
  const auto facing = [](std::string_view written) {
    return piece_called(battle_from(skirmish_with("[10, 16]", fmt::format("[10, 16]{}", written))), "Royals")
        .start.facing;
  };
  EXPECT_EQ(facing(""), 180);
  EXPECT_EQ(facing(", facing = -30"), 330);
  EXPECT_EQ(facing(", facing = \"South-West\""), 225);
  EXPECT_EQ(facing(", facing = \"NE\""), 45);
}

TEST(Towns, BelongToTheirGarrisonOrTheDefenderUnlessTheFileSaysOtherwise) {
  const battle::Scenario read = battle_from(
      skirmish_with("points = 10 }]",
                    R"(points = 10 }, { name = "A", at = [30, 12] }, { name = "B", at = [30, 20], owner = "none" }])"));
  EXPECT_EQ(read.towns[1].first_owner, Side::British);
  EXPECT_EQ(read.towns[2].first_owner, std::nullopt);
  EXPECT_EQ(battle_from("attacker = \"British\"\n" + skirmish_and("")).towns[0].first_owner, Side::British);
}

TEST(Terrain, MayBeAnOvalAndARoadMayNameItsTowns) {
  const battle::Scenario read =
      battle_from(skirmish_and("[[woods]]\nat = [6, 10]\nsize = [8, 4]\n[[roads]]\nthrough = [[18, 0], \"weiler\"]"));
  EXPECT_TRUE(read.features[0].shape.contains({950, 1000}));
  EXPECT_FALSE(read.features[0].shape.contains({600, 1250}));
  EXPECT_TRUE(read.features[1].shape.contains({1800, 1300}));
}

TEST(PiecesWithNoPlace, AreDrawnUpAlongTheFrontOfTheirZone) {
  const battle::Scenario read = battle_from(skirmish_and(""));
  expect_legal_start(read);
  EXPECT_GT(piece_called(read, "1st").start.at.y, 500);
  EXPECT_EQ(piece_called(read, "1st").start.at.y, piece_called(read, "2nd").start.at.y);
  EXPECT_LT(piece_called(read, "Ney").start.at.y, piece_called(read, "1st").start.at.y);
}

TEST(PiecesWithNoPlace, StandByTheirBrigadeWhenThereIsNoZone) {
  const battle::Scenario read = battle_from(skirmish_with(R"({ name = "Hill", at = [18, 21] })", R"("Hill")"));
  expect_legal_start(read);
  const tabletop::Vec hill = tabletop::vec(piece_called(read, "Hill").start.at);
  EXPECT_LT(length(hill - tabletop::Vec{1400, 1600}), 400);
}

TEST(Variants, ChangeOnlyWhatTheyName) {
  const battle::Scenario read = battle_from(R"(base = "ampton"
towns = [{ name = "Ampton", points = 30 }]
woods = [{ at = [5, 5], size = 4 }]
french.zone = "none"
brigades = [{ name = "Highland Brigade", battalions = [{ name = "1/42 Highlanders", at = [29, 14] }] }]
house_rules.movement.rough = 50)");
  const battle::Scenario ampton = compile_request(Json::object());
  EXPECT_EQ(read.title, "mine");
  EXPECT_EQ(read.towns[0].points, 30);
  EXPECT_EQ(read.features.size(), ampton.features.size() + 1);
  EXPECT_EQ(read.pieces.size(), ampton.pieces.size());
  EXPECT_FALSE(read.armies.french.zone);
  EXPECT_FALSE(piece_called(read, "1/42 Highlanders").start.in_town());
  EXPECT_EQ(read.rules.movement.rough.value, 50);
  EXPECT_EQ(read.rules.title, "Standard, amended");
}

TEST(ChangedRules, AmendTheTitleUnlessTheyOnlyChangeTheLength) {
  const battle::Scenario shorter = compile_request({{"rules", "battle-standard"}, {"rule", {{"bounds", 2}}}});
  EXPECT_EQ(shorter.bounds, 2);
  EXPECT_EQ(shorter.rules.title, "Standard");
  EXPECT_EQ(compile_request({{"rule", {{"fire.per_stand", 25}}}}).rules.title, "Standard, amended");
}

TEST(BattleFiles, AreKnownByTheirKeys) {
  const auto is_battle = [](std::string_view toml) { return is_battle_file(document::parse_toml(toml, "mine.toml")); };
  for (const char* toml : {"game = \"Battle\"", "base = \"ampton\"", "fire.arc = 30", "bounds = 3"})
    EXPECT_TRUE(is_battle(toml)) << toml;
  for (const char* toml : {"game = \"campaign\"", "base = \"invasion\"", "turns = 3", "history = \"\""})
    EXPECT_FALSE(is_battle(toml)) << toml;
}

TEST(BattleSetups, StandAloneAndFixEveryPlace) {
  const document::Node request = document::from_json({{"scenario", "crossroads"}}, "");
  document::Reader reader(request);
  const auto setup = setup_from_request(reader.root());
  const battle::Scenario first = compile(setup);
  const Json stored = setup_to_json(setup, first);
  EXPECT_TRUE(stored.at("scenario").at("brigades").at(0).at("brigadier").contains("at"));

  const battle::Scenario again = compile(setup_from_json(Json::parse(stored.dump())));
  ASSERT_EQ(again.piece_count(), first.piece_count());
  for (PieceId id = 0; id < first.piece_count(); ++id) EXPECT_TRUE(again.pieces[id].start == first.pieces[id].start);
}

std::string grand_battle(int brigades) {
  std::string toml = R"(bounds = 8
points_to_win = 1
table = { width = 720, depth = 48 }
towns = [{ name = "Weiler", at = [360, 24], points = 1 }]
french.zone.north = 6
british.zone.south = 36
)";
  for (int brigade = 0; brigade < brigades; ++brigade) {
    toml += fmt::format(R"([[brigades]]
name = "Brigade {0}"
side = "{1}"
brigadier = "Colonel {0}"
battalions = ["1/{0}", "2/{0}", "3/{0}", "4/{0}"]
batteries = ["Battery {0}"]
)",
                        brigade, brigade % 2 == 0 ? "French" : "British");
  }
  return toml;
}

TEST(LargeBattles, TenTimesAmptonLoads) {
  const battle::Scenario read = battle_from(grand_battle(80));
  EXPECT_EQ(read.piece_count(), 480);
  expect_legal_start(read);
}

TEST(LargeBattles, AreRefusedPastTheLimits) {
  EXPECT_THAT(battle_fault(grand_battle(90)), HasSubstr("the limit is 512 battalions, batteries and brigadiers"));
  EXPECT_THAT(battle_fault(grand_battle(97)), HasSubstr("has 97 entries, and the limit is 96"));
}

}  // namespace
}  // namespace leeward::battle_scenario
