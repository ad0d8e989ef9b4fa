// A campaign with battles in it: read back, stepped through and gone over by the adviser.
#include <fstream>
#include <sstream>

#include "core/limits.hpp"
#include "sample.hpp"
#include "session/contacts.hpp"

namespace leeward::contacts {
namespace {

std::string fixture_file() {
  std::ostringstream file;
  file << std::ifstream(LEEWARD_FIXTURES "/fights-record-1.json").rdbuf();
  return file.str();
}

// It has every step that fights add.
Session fixture() { return games::open_record_file(fixture_file(), "fights-record-1.json"); }

TEST(FightRecords, OfFormatOneStillOpen) {
  const Session game = fixture();
  EXPECT_EQ(game.game().winner(), Side::French);
  EXPECT_EQ(session::write_record(game.record()), fixture_file());
}

TEST(FightRecords, OfANewerFormatAreRefused) {
  session::Record record = with_fights().record();
  record.setup["fights"]["format"] = 2;
  EXPECT_THAT(refusal_of([&] { games::reopen(record); }), HasSubstr("newer Leeward"));
}

TEST(FightRecords, AGameReloadedAtEveryStepIsTheGameThatNeverStopped) {
  Session unbroken = seeded(at_contact("attack"));
  unbroken.act({{"do", "fight"}, {"battle", short_battle(at_contact("attack"))}}, false);
  Session game = reloaded(unbroken);
  while (!in_aftermath(unbroken)) {
    fighting::take_next_step(unbroken, false);
    fighting::take_next_step(game, false);
    session::Record record = game.record();
    record.steps = Json::parse(Json(record.steps).dump());
    // A file is slow to open, because of its map.
    game = record.steps.size() % 10 == 0 ? reloaded(game) : Session(record, game.game().restarted());
    ASSERT_EQ(fighting::glance(game), fighting::glance(unbroken)) << record.steps.size();
  }
  play(unbroken, R"({"do": "carry_on"})");
  play(game, R"({"do": "carry_on"})");
  EXPECT_EQ(reloaded(game).view(), unbroken.view());
}

// Entered results take a game where dice seldom would.
TEST(FightRecords, AnyResultAtAnyContactLeavesAGameThatEndsAndReadsBack) {
  for (std::uint64_t seed = 0; seed < sample(16); ++seed) {
    Generator generator(seed, Stream::Opponent, 0);
    Session game = with_fights({{"british", seed % 2 == 0 ? "human" : "none"}, {"rule", {{"turns", 3}}}});
    while (!game.game().winner()) {
      if (game.game().to_act() == Actor::Chance) {
        roll_dice(game, {static_cast<int>(generator.below(6)) + 1});
      } else if (board_of(game).at("contact").is_null()) {
        game.act(game.game().opponent_action("random", generator), false);
      } else if (const Json action = generator.pick(game.game().choices().at("actions"));
                 action.at("do") != "fight" && action.at("do") != "computer_fights") {
        game.act(action, false);
      }
    }
    EXPECT_EQ(reloaded(game).view(), game.view()) << seed;
  }
}

TEST(FightRecords, TheChronicleLeadsToEachBattlesFirstAndLastStep) {
  const Session game = fixture();
  int battles = 0;
  for (const Json story = game.story(); const Json& entry : story.at("chronicle")) {
    if (!entry.contains("fight") || entry.at("fight").at("steps").is_null()) continue;
    const auto first = entry.at("fight").at("steps").at("first").get<std::size_t>();
    const auto last = entry.at("fight").at("steps").at("last").get<std::size_t>();
    EXPECT_FALSE(game.view_after(first - 1).at("contact").is_null());
    EXPECT_EQ(game.view_after(first).at("fight").at("number"), ++battles);
    const Json end = game.view_after(last);
    EXPECT_FALSE(end.at("fight").at("aftermath").is_null());
    EXPECT_EQ(end.at("chronicle").front().at("step"), first);
    EXPECT_EQ(end.at("chronicle").back().at("step"), last);
    EXPECT_THAT(end.at("chronicle").back().at("text").get<std::string>(),
                HasSubstr(entry.at("fight").at("result").get<std::string>()));
    const Json& course = end.at("fight").at("course");
    const Json& midway = course.at(course.size() / 2);
    EXPECT_EQ(game.view_after(midway.at("step")).at("fight").at("standing").at("points"), midway.at("points"));
    EXPECT_EQ(course.back().at("row"), end.at("fight").at("aftermath").at("row"));
    EXPECT_EQ(entry.at("step"), last + 1);
    EXPECT_EQ(game.view_after(last + 1).at("game"), "campaign");
  }
  EXPECT_EQ(battles, 2);
}

TEST(FightRecords, ARematchHasTablesOfItsOwn) {
  const auto table_in = [](Session game) {
    game.act(plan_for("Pevensey Bay"), false);
    roll_dice(game, {6, 6, 6, 1, 6, 6, 6, 6, 2});
    return game.view().at("contact").at("battle").at("table");
  };
  EXPECT_NE(table_in(games::rematch(with_fights(), 2)), table_in(with_fights()));
}

TEST(FightRecords, NoBattleBeginsOnceTheRecordIsNearlyFullAndTheCampaignGoesOn) {
  Session game = with_fights({{"rule", {{"turns", 0}}}});
  Json wordy = plan_for("Pevensey Bay");
  // Four bytes a character.
  std::string outline;
  for (std::size_t letter = 0; letter < limits::prose_length; ++letter) outline += "𝔸";
  wordy["outline"] = outline;
  for (std::size_t bytes = 0; bytes < limits::record_bytes * 3 / 8; bytes += outline.size()) {
    game.act(wordy, false);
    roll_dice(game, {1});
    for (int squadron = 0; squadron < 2; ++squadron) play(game, R"({"do": "enter_result", "row": 0})");
  }
  game.act(wordy, false);
  roll_dice(game, {6, 6, 6, 1, 6, 6, 6, 6, 2});
  EXPECT_THAT(fighting::glance(game).at("contact").at("no_battle").get<std::string>(), HasSubstr("no room"));
  EXPECT_THAT(refusal_to(game, R"({"do": "fight"})"), HasSubstr("no room"));
  play(game, R"({"do": "enter_result", "row": 0})");
  EXPECT_EQ(board_of(game).at("forces").size(), 1U);
}

TEST(FightAdvice, ABattleIsWorthItsDieAndEachRowWhatFollowsIt) {
  Session game = at_contact("skirmish");
  const Json advice = game.advice(Json::object());
  const auto chance_of = [&](std::size_t choice) { return advice.at("choices").at(choice).at("chance").get<double>(); };
  ASSERT_EQ(advice.at("choices").size(), game.view().at("choices").size());
  EXPECT_EQ(chance_of(1), chance_of(0));
  EXPECT_NEAR(chance_of(0), (chance_of(3) + chance_of(4) + chance_of(5)) / 3, 0.01);
  EXPECT_GT(chance_of(3), chance_of(5));
  EXPECT_EQ(game.weigh({{"do", "enter_result"}, {"row", 2}}).at("chance"), chance_of(5));
  EXPECT_THAT(refusal_of([&] { game.weigh({{"do", "submit"}}); }), HasSubstr("not one of the ways"));
  play(game, R"({"do": "fight"})");
  EXPECT_EQ(game.advice(Json::object()).at("chance"), chance_of(0));
}

TEST(FightAdvice, ThePostMortemAccountsForEveryStepAndPutsResultsDownToFights) {
  const Session game = fixture();
  const Json account = game.post_mortem();
  EXPECT_EQ(account.at("steps").size(), game.record().steps.size());
  double chance = account.at("start");
  for (const Json& total : account.at("totals")) chance += total.at("change").get<double>();
  EXPECT_NEAR(chance, 1, 1e-9);
  EXPECT_EQ(account.at("totals").back().at("cause"), "fights");
  EXPECT_GT(account.at("totals").back().at("change"), 0);
}

}  // namespace
}  // namespace leeward::contacts
