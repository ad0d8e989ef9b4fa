// Battles read back from a file, from the database and through the routes.
#include <fstream>
#include <sstream>

#include "api/api.hpp"
#include "session/fighting.hpp"
#include "session/record_file.hpp"

namespace leeward::fighting {
namespace {

TEST(BattleRecords, ABattleReplaysExactlyFromItsFile) {
  for (const char* player : {"random", "human"}) {
    const Session game = fought_out(skirmish(player, player, "seeded"));
    EXPECT_EQ(games::open_record_file(session::write_record(game.record()), "battle.json").view(), game.view());
  }
}

// The fixture has every kind of step in it.
TEST(BattleRecords, OfFormatOneStillOpen) {
  std::ostringstream file;
  file << std::ifstream(LEEWARD_FIXTURES "/battle-record-1.json").rdbuf();
  const Session game = games::open_record_file(file.str(), "battle-record-1.json");
  EXPECT_EQ(game.game().winner(), Side::British);
  EXPECT_EQ(session::write_record(game.record()), file.str());
}

TEST(BattleRecords, ASavedBattleKeepsItsStandingOrdersAndRollsOnAsItWouldHave) {
  const ScratchFolder folder;
  Session unsaved = game_of(skirmish("human", "steady", "seeded"));
  const std::string id = store::SavedGames(folder.path).add(game_of(skirmish("human", "steady", "seeded"))).id;
  for (const char* action : {R"({"do": "route", "route": 1})", R"({"do": "ask_for_cards", "ask": false})",
                             R"({"do": "order", "units": ["3rd Line"], "order": "hold_fire"})", R"({"do": "done"})"}) {
    store::SavedGames saved(folder.path);
    unsaved.act(Json::parse(action), true);
    EXPECT_EQ(saved.act(id, saved.open(id).revision, Json::parse(action), true).session.view(), unsaved.view());
  }
  EXPECT_EQ(store::SavedGames(folder.path).list().at(0).at("game"), "battle");
}

TEST(BattleRoutes, SinceLeavesOutTheEntriesThatAreHeld) {
  store::SavedGames saved({});
  const std::string path = "/api/games/" + saved.add(first_move()).id;
  const auto answer = [&](const char* method, const std::string& tail, const std::string& body) {
    return Json::parse(api::respond(saved, {method, path + tail, body}).body);
  };
  const std::size_t held = answer("GET", "", "").at("chronicle").size();
  EXPECT_EQ(answer("GET", "?since=1", "").at("chronicle").size(), held - 1);

  const Json acted =
      answer("POST", "/actions", Json{{"revision", 1}, {"since", held}, {"action", {{"do", "done"}}}}.dump());
  EXPECT_EQ(acted.at("chronicle_from"), held);
  EXPECT_EQ(acted.at("chronicle").size(), 1U);
  EXPECT_EQ(answer("POST", "/undo", R"({"revision": 2, "since": -1})").at("error"), "Since must be a whole number");
  const Json undone = answer("POST", "/undo", Json{{"revision", 2}, {"since", held + 1}}.dump());
  EXPECT_EQ(undone.at("chronicle_from"), held);
  EXPECT_TRUE(undone.at("chronicle").empty());
}

}  // namespace
}  // namespace leeward::fighting
