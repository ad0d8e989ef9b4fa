#include <SQLiteCpp/Database.h>

#include <fstream>
#include <sstream>

#include "session/playing.hpp"

namespace leeward {
namespace {

using store::SavedGames;

class Saving : public testing::Test {
 protected:
  void run_sql(const std::string& sql) const {
    SQLite::Database((folder.path / "games.sqlite").string(), SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE).exec(sql);
  }

  ScratchFolder folder;
  SavedGames games{folder.path};
  std::string id = games.add(game_of(Json::object())).id;
};

TEST_F(Saving, AnotherProcessSeesEachStepAtOnce) {
  SavedGames other(folder.path);
  EXPECT_EQ(other.open(id).revision, 1);
  const Json shown = games.act(id, 1, plan_for("Torbay"), true).session.view();
  EXPECT_EQ(other.open(id).session.view(), shown);
}

TEST_F(Saving, UndoIsSavedToo) {
  games.act(id, 1, plan_for("Torbay"), false);
  games.undo(id, 2);
  EXPECT_TRUE(SavedGames(folder.path).open(id).session.record().steps.empty());
}

TEST_F(Saving, ARepeatedOrStaleActionIsRefused) {
  games.act(id, 1, plan_for("Torbay"), false);
  EXPECT_THROW(games.act(id, 1, plan_for("Torbay"), false), Stale);
  games.undo(id, 2);
  EXPECT_THROW(games.act(id, 1, plan_for("Torbay"), false), Stale);
  EXPECT_EQ(games.open(id).revision, 3);
}

TEST_F(Saving, AStepThatCannotBeSavedDidNotHappen) {
  run_sql("CREATE TRIGGER full BEFORE INSERT ON steps BEGIN SELECT RAISE(ABORT, 'disk is full'); END");
  EXPECT_THAT(
      [&] { games.act(id, 1, plan_for("Torbay"), true); },
      testing::ThrowsMessage<std::runtime_error>(AllOf(HasSubstr("could not be saved"), HasSubstr("disk is full"))));
  EXPECT_TRUE(games.open(id).session.record().steps.empty());
  run_sql("DROP TRIGGER full");
  EXPECT_EQ(games.act(id, 1, plan_for("Torbay"), false).revision, 2);
}

TEST_F(Saving, ADamagedGameHarmsNoOther) {
  const std::string damaged = games.add(french_victory()).id;
  run_sql(R"(UPDATE steps SET step = '{"do": "dance"}' WHERE number = 3)");
  SavedGames later(folder.path);
  EXPECT_THAT([&] { later.open(damaged); }, testing::ThrowsMessage<std::runtime_error>(HasSubstr("step 3")));
  EXPECT_EQ(later.open(id).revision, 1);
  later.remove(damaged);
  EXPECT_EQ(later.list().size(), 1U);
}

TEST_F(Saving, ANewerDatabaseIsLeftAlone) {
  run_sql("PRAGMA user_version = 3");
  EXPECT_THAT([&] { const SavedGames later(folder.path); },
              testing::ThrowsMessage<std::runtime_error>(HasSubstr("database format 3 needs a newer Leeward")));
}

TEST_F(Saving, AUsersWordsAreNotSql) {
  const std::string title = "x'); DROP TABLE games; --";
  games.add(game_of({{"scenario_file", {{"name", "f"}, {"text", "kind = 'scenario'\ntitle = \"" + title + "\""}}}}));
  EXPECT_THAT(games.list().dump(), HasSubstr(title));
  EXPECT_THROW(games.open("' OR ''='"), NotFound);
}

TEST_F(Saving, TheListSaysHowEachGameStands) {
  games.remove(id);
  games.add(march_on_london());
  EXPECT_EQ(games.list().at(0).at("status"), "Turn 1 of 7, July 1796: Hoche is in the suburbs of Tunbridge Wells.");
  EXPECT_THROW(games.open(id), NotFound);
}

TEST(Databases, OfFormatOneStillOpen) {
  const ScratchFolder folder;
  std::filesystem::create_directories(folder.path);
  std::ostringstream dump;
  dump << std::ifstream(LEEWARD_FIXTURES "/database-1.sql").rdbuf();
  SQLite::Database((folder.path / "games.sqlite").string(), SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE)
      .exec(dump.str());

  SavedGames games(folder.path);
  const Json card = games.list().at(0);
  const store::SavedGame& game = games.open(card.at("id"));
  EXPECT_EQ(card.at("status"), game.session.game().status());
  EXPECT_EQ(game.session.game().to_act(), Actor::Chance);
}

}  // namespace
}  // namespace leeward
