#include "store/flusher.hpp"

#include <SQLiteCpp/SQLiteCpp.h>
#include <gtest/gtest.h>
#include <unistd.h>

#include <filesystem>
#include <fstream>
#include <string>

namespace leeward::store {
namespace {

// The log's header counts the times that it has been started afresh.
int restarts_of_log(const std::string& file) {
  std::ifstream log(file + "-wal", std::ios::binary);
  log.seekg(15);
  return log.get();
}

TEST(FlushingApart, TheLogStartsAfreshUnderUnbrokenWritesAndLosesNothing) {
  const std::string file = testing::TempDir() + "leeward-flusher-" + std::to_string(getpid());
  int written = 0;
  {
    SQLite::Database sqlite(file, SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE);
    sqlite.exec("PRAGMA journal_mode = WAL; CREATE TABLE rows (bytes BLOB)");
    const Flusher flusher(sqlite.getHandle());
    const int before = restarts_of_log(file);
    sqlite.exec("INSERT INTO rows VALUES (zeroblob(50000000))");
    for (written = 1; restarts_of_log(file) == before && written < 10'000; ++written) {
      sqlite.exec("INSERT INTO rows VALUES (1)");
      flusher.flush();
      usleep(2'000);
    }
    EXPECT_EQ(restarts_of_log(file), before + 1);
  }
  EXPECT_EQ(SQLite::Database(file).execAndGet("SELECT count(*) FROM rows").getInt(), written);
  for (const char* suffix : {"", "-wal", "-shm"}) std::filesystem::remove(file + suffix);
}

TEST(FlushingApart, CommitsAreDurableByThemselvesOnceItIsGone) {
  const std::string file = testing::TempDir() + "leeward-flusher-" + std::to_string(getpid());
  {
    SQLite::Database sqlite(file, SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE);
    sqlite.exec("PRAGMA journal_mode = WAL; CREATE TABLE rows (bytes BLOB)");
    Flusher(sqlite.getHandle()).flush();
    constexpr int full = 2;
    EXPECT_EQ(sqlite.execAndGet("PRAGMA synchronous").getInt(), full);
  }
  std::filesystem::remove(file);
}

}  // namespace
}  // namespace leeward::store
