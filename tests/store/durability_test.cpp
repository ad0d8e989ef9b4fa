#include <sys/resource.h>

#include <csignal>

#include "store/backup.hpp"
#include "store/connection.hpp"
#include "store/keeping.hpp"

namespace leeward::keeping {
namespace {

namespace fs = std::filesystem;

// While it stands, the operating system refuses this process any write past the first bytes of a file.
class NoSpace {
 public:
  NoSpace() : handler_(std::signal(SIGXFSZ, SIG_IGN)) {
    getrlimit(RLIMIT_FSIZE, &before_);
    const rlimit small{8192, before_.rlim_max};
    setrlimit(RLIMIT_FSIZE, &small);
  }
  NoSpace(const NoSpace&) = delete;
  NoSpace& operator=(const NoSpace&) = delete;
  ~NoSpace() {
    setrlimit(RLIMIT_FSIZE, &before_);
    std::signal(SIGXFSZ, handler_);
  }

 private:
  void (*handler_)(int);
  rlimit before_{};
};

// The message that it fails with. Nothing is reported meanwhile, since the test's output may be a file.
template <typename Attempt>
std::string with_no_space(const Attempt& attempt) {
  const NoSpace full;
  try {
    attempt();
  } catch (const std::runtime_error& error) {
    return error.what();
  }
  return "it succeeded";
}

using Durability = Keeping;

TEST_F(Durability, AFullDiskIsNamedAndLeavesTheGameWhole) {
  const Json before = view(id);
  EXPECT_THAT(with_no_space([&] { plan(id, "retried"); }), HasSubstr("the game is as it was: the disk is full"));
  EXPECT_EQ(view(id), before);
  EXPECT_EQ(view_on_disk(id), before);
  plan(id, "retried");
  EXPECT_NE(view_on_disk(id), before);
}

TEST_F(Durability, AKeyThatCannotBeSavedLeavesTheOldOneAndItsHolder) {
  const Json before = view(id);
  EXPECT_THAT(with_no_space([&] { games.shared().issue_key(id, "french"); }), HasSubstr("the disk is full"));
  EXPECT_EQ(games.keys().seat_of(id, founded.keys.front().key), "french");
  EXPECT_EQ(view(id), before);
}

TEST_F(Durability, GatheredChangesReachTheDiskTogether) {
  const std::string other = found().id;
  const Json before = view(id);
  games.serve_many();
  plan(id);
  plan(other);
  EXPECT_TRUE(games.has_uncommitted());
  EXPECT_EQ(view_on_disk(id), before);
  games.commit();
  EXPECT_FALSE(games.has_uncommitted());
  EXPECT_EQ(view_on_disk(id), view(id));
  EXPECT_NE(view_on_disk(other), before);
}

TEST_F(Durability, AFailedCommitTakesBackAllThatWasGathered) {
  const std::string removed = found().id;
  const std::string alone = games.add(game_of(Json::object())).id;
  const Json before = view(id);
  games.serve_many();
  plan(id);
  games.act(alone, 1, plan_for("Torbay"), false);
  games.remove(removed);
  const std::string added = found().id;
  games.chat().say(id, onlooker, {"french", "Hoche", "Lost"}, "");
  EXPECT_THAT(with_no_space([&] { games.commit(); }), HasSubstr("the disk is full"));

  EXPECT_EQ(view(id), before);
  EXPECT_EQ(view(removed), before);
  EXPECT_EQ(games.open(alone).session.steps_taken(), 0U);
  EXPECT_FALSE(games.shared().has(added));
  EXPECT_TRUE(games.chat().lines(id, onlooker).empty());
  plan(id);
  games.commit();
  EXPECT_EQ(view_on_disk(id), view(id));
}

TEST_F(Durability, OneChangeThatFailsDoesNotSpoilThoseGatheredWithIt) {
  const std::string cursed = found().id;
  const Json before = view(id);
  run_sql("CREATE TRIGGER curse BEFORE INSERT ON steps WHEN new.game = '" + cursed +
          "' BEGIN SELECT RAISE(ABORT, 'cursed'); END");
  games.serve_many();
  plan(id);
  EXPECT_THAT([&] { plan(cursed); }, fails_with<std::runtime_error>("cursed"));
  games.commit();
  EXPECT_NE(view_on_disk(id), before);
  EXPECT_EQ(view_on_disk(cursed), before);
}

TEST_F(Durability, ChangesThatSqliteHasDroppedAreNeverCalledSaved) {
  const std::string cursed = found().id;
  const Json before = view(id);
  run_sql("CREATE TRIGGER curse BEFORE INSERT ON steps WHEN new.game = '" + cursed +
          "' BEGIN SELECT RAISE(ROLLBACK, 'cursed'); END");
  games.serve_many();
  plan(id);
  EXPECT_THROW(plan(cursed), std::runtime_error);
  EXPECT_TRUE(games.has_uncommitted());
  EXPECT_THAT([&] { games.commit(); }, fails_with<std::runtime_error>("could not be saved"));
  EXPECT_EQ(view(id), before);
}

TEST_F(Durability, ALockIsNamedAndStopsOnlyChanges) {
  const Json before = view(id);
  games.serve_many();
  SQLite::Database other = sqlite_in(folder.path);
  other.exec("BEGIN EXCLUSIVE");
  for (int attempt = 0; attempt < 2; ++attempt) {
    EXPECT_THAT([&] { plan(id); }, fails_with<store::Unavailable>("another program has the database locked"));
    games.shared().sit(id, "french");
    EXPECT_EQ(view(id), before);
    EXPECT_EQ(games.list().size(), 1U);
    EXPECT_FALSE(games.has_uncommitted());
  }
  other.exec("ROLLBACK");
  plan(id);
  games.commit();
  EXPECT_NE(view_on_disk(id), before);
}

TEST(Connections, OfAServerWaitForALockOnlyOnce) {
  const ScratchFolder folder;
  store::Connection connection(folder.path);
  const auto patience = [&] {
    store::Rows row = connection.select("PRAGMA busy_timeout");
    return row.next() ? row.number(0) : -1;
  };
  connection.gather_writes();
  SQLite::Database other = sqlite_in(folder.path);
  other.exec("BEGIN IMMEDIATE");
  EXPECT_THROW(connection.write([] {}), store::Unavailable);
  EXPECT_EQ(patience(), 0);
  other.exec("ROLLBACK");
  connection.insist_on_no_lock();
  EXPECT_EQ(sqlite_in(folder.path).tryExec("BEGIN IMMEDIATE"), 0);
}

TEST(Connections, CallADatabaseThatCannotGrowFull) {
  const ScratchFolder folder;
  store::Connection connection(folder.path);
  connection.run("PRAGMA max_page_count = 1");
  const auto write_much = [&] { connection.run("INSERT INTO host_key VALUES (1, zeroblob(1000000))"); };
  EXPECT_THAT([&] { connection.write(write_much); }, fails_with<store::DiskFull>("the disk is full"));
}

class Backups : public Keeping {
 protected:
  Backups() { fs::create_directories(elsewhere.path); }
  std::string refusal(const fs::path& name, bool replace) const {
    return refusal_of([&] { store::back_up(folder.path, name, replace); });
  }
  std::ptrdiff_t files() const { return std::distance(fs::directory_iterator(elsewhere.path), {}); }

  ScratchFolder elsewhere;
  fs::path copy = elsewhere.path / "games.sqlite";
};

TEST_F(Backups, HoldAllThatIsCommittedAndNothingElse) {
  plan(id);
  const Json committed = view(id);
  games.serve_many();
  found();
  EXPECT_EQ(store::back_up(folder.path, copy, false), 1);
  EXPECT_EQ(files(), 1);
  EXPECT_EQ(fs::status(copy).permissions(), fs::perms::owner_read | fs::perms::owner_write);
  store::SavedGames restored(elsewhere.path);
  EXPECT_EQ(view_in(restored, id), committed);
  EXPECT_EQ(restored.keys().seat_of(id, founded.keys.front().key), "french");
}

TEST_F(Backups, ReplaceOnlyAnEarlierOneAndOnlyWhenAsked) {
  store::back_up(folder.path, copy, false);
  found();
  EXPECT_THAT(refusal(copy, false), HasSubstr("exists already"));
  EXPECT_EQ(store::back_up(folder.path, copy, true), 2);
  std::ofstream(elsewhere.path / "notes") << "Mine";
  EXPECT_THAT(refusal(elsewhere.path / "notes", true), HasSubstr("not an earlier backup"));
  EXPECT_THAT(refusal(elsewhere.path, true), HasSubstr("is a folder"));
  EXPECT_THAT(refusal(elsewhere.path / "no" / "copy", true), HasSubstr("cannot be written"));
  for (const char* name : {"games.sqlite", "./games.sqlite-wal"})
    EXPECT_THAT(refusal(folder.path / name, true), HasSubstr("the database itself"));
  const store::SavedGames in_use(elsewhere.path);
  in_use.list();
  EXPECT_THAT(refusal(copy, true), HasSubstr("is in use"));
}

TEST_F(Backups, ThatFailLeaveNoFileAndTheEarlierCopy) {
  store::back_up(folder.path, copy, false);
  const std::string earlier = contents_of(copy);
  plan(id);
  EXPECT_THAT(with_no_space([&] { store::back_up(folder.path, copy, true); }), HasSubstr("no backup was made"));
  EXPECT_EQ(files(), 1);
  EXPECT_TRUE(contents_of(copy) == earlier);
}

}  // namespace
}  // namespace leeward::keeping
