#include "store/backup.hpp"
#include "store/keeping.hpp"

namespace leeward::keeping {
namespace {

class Migration : public testing::Test {
 protected:
  void restore(const std::string& fixture) const {
    sqlite_in(folder.path).exec(contents_of(LEEWARD_FIXTURES "/" + fixture));
  }
  std::string ask(const char* sql) const { return sqlite_in(folder.path).execAndGet(sql).getString(); }

  ScratchFolder folder;
};

TEST_F(Migration, FromFormatOneKeepsEveryGameAndLetsItGoOn) {
  restore("database-1.sql");
  const Json header = Json::parse(ask("SELECT header FROM games"));
  const store::Revision revision = std::stoll(ask("SELECT revision FROM games"));
  store::SavedGames games(folder.path);
  EXPECT_EQ(ask("PRAGMA user_version"), "2");
  const Json card = games.list().at(0);
  EXPECT_EQ(card.at("game"), "campaign");
  EXPECT_EQ(card.at("shared"), false);
  const std::string id = card.at("id");
  EXPECT_EQ(session::header_of(games.open(id).session.record()), header);
  EXPECT_EQ(games.open(id).session.steps_taken(), 10U);
  EXPECT_EQ(store::Database(folder.path).revision_of(id), revision);
  EXPECT_EQ(games.act(id, revision, {{"do", "roll"}}, false).revision, revision + 1);
  EXPECT_TRUE(games.shared().has(games.shared().add(parties::campaign_request()).id));
}

TEST_F(Migration, IsNotStoppedByADamagedGame) {
  restore("database-1.sql");
  sqlite_in(folder.path)
      .exec(
          "INSERT INTO games VALUES ('torn', '{\"ga', 1, 0, '', '', '', '', ''), ('bare', '{}', 1, 0, '', '', '', '', "
          "'')");
  store::SavedGames games(folder.path);
  EXPECT_EQ(games.list().size(), 3U);
  EXPECT_EQ(games.open(games.list().at(0).at("id")).session.steps_taken(), 10U);
}

TEST_F(Migration, ThatFailsLeavesFormatOneWhole) {
  restore("database-1.sql");
  sqlite_in(folder.path).exec("CREATE TABLE chat (in_the_way)");
  EXPECT_THAT([&] { const store::SavedGames games(folder.path); },
              fails_with<std::runtime_error>("cannot open the saved games"));
  EXPECT_EQ(ask("PRAGMA user_version"), "1");
  EXPECT_THAT(ask("SELECT header FROM games"), HasSubstr("campaign"));
}

TEST_F(Migration, IsNotBroughtOnByABackup) {
  restore("database-1.sql");
  EXPECT_EQ(store::back_up(folder.path, folder.path / "copy", false), 1);
  EXPECT_EQ(ask("PRAGMA user_version"), "1");
  EXPECT_EQ(SQLite::Database((folder.path / "copy").string()).execAndGet("PRAGMA user_version").getInt(), 1);
}

// The fixture holds the hashes of these words in place of random keys'.
TEST_F(Migration, FormatTwoStillOpensWithItsSeatsKeysAndChat) {
  restore("database-2.sql");
  store::SavedGames games(folder.path);
  const std::string id = games.list().at(0).at("id");
  EXPECT_TRUE(games.keys().is_host_key("the host"));
  EXPECT_EQ(games.keys().seat_of(id, "the french"), "french");
  EXPECT_EQ(games.chat().lines(id, Side::French).at(0).text, "Torbay, I think.");
  const store::SharedGame& game = games.shared().open(id);
  EXPECT_GT(game.session.steps_taken(), 1U);
  EXPECT_EQ(game.company.chairs().front().name, "Lazare");
  EXPECT_EQ(games.list().at(0).at("awaited"), Json(game.company.awaited(onlooker)));
}

}  // namespace
}  // namespace leeward::keeping
