#include "store/schema.hpp"

#include <SQLiteCpp/SQLiteCpp.h>
#include <fmt/format.h>

#include <array>
#include <stdexcept>

namespace leeward::store {
namespace {

// Title, status, players and winner repeat what the record holds, so that listing games replays none of them.
constexpr const char* to_format_1 = R"(
  CREATE TABLE games (
    id TEXT PRIMARY KEY, header TEXT NOT NULL, revision INTEGER NOT NULL, updated REAL NOT NULL,
    title TEXT NOT NULL, status TEXT NOT NULL, french TEXT NOT NULL, british TEXT NOT NULL, winner TEXT NOT NULL);
  CREATE TABLE steps (
    game TEXT NOT NULL REFERENCES games ON DELETE CASCADE, number INTEGER NOT NULL, step TEXT NOT NULL,
    PRIMARY KEY (game, number)) WITHOUT ROWID;
)";

// A header fills several pages and never changes, so it moves out of the row that every action rewrites.
constexpr const char* to_format_2 = R"(
  CREATE TABLE headers (game TEXT PRIMARY KEY REFERENCES games ON DELETE CASCADE, header TEXT NOT NULL);
  INSERT INTO headers SELECT id, header FROM games;
  ALTER TABLE games ADD COLUMN game TEXT NOT NULL DEFAULT '';
  UPDATE games SET game = coalesce(iif(json_valid(header), json_extract(header, '$.game'), NULL), '');
  ALTER TABLE games DROP COLUMN header;
  ALTER TABLE games ADD COLUMN shared INTEGER NOT NULL DEFAULT 0;
  ALTER TABLE games ADD COLUMN thinking INTEGER NOT NULL DEFAULT 0;
  ALTER TABLE games ADD COLUMN awaited TEXT NOT NULL DEFAULT '';
  ALTER TABLE games ADD COLUMN company TEXT NOT NULL DEFAULT '';
  CREATE TABLE seat_keys (
    game TEXT NOT NULL REFERENCES games ON DELETE CASCADE, seat TEXT NOT NULL, hash TEXT NOT NULL,
    PRIMARY KEY (game, seat)) WITHOUT ROWID;
  CREATE TABLE host_key (only INTEGER PRIMARY KEY CHECK (only = 1), hash TEXT NOT NULL);
  CREATE TABLE chat (
    game TEXT NOT NULL REFERENCES games ON DELETE CASCADE, channel TEXT NOT NULL, number INTEGER NOT NULL,
    at INTEGER NOT NULL, seat TEXT NOT NULL, request TEXT NOT NULL, name TEXT NOT NULL, text TEXT NOT NULL,
    PRIMARY KEY (game, channel, number)) WITHOUT ROWID;
)";

// A new database goes through them all, so it is the same as an old one that was brought up to date.
constexpr std::array<const char*, database_format> migrations{to_format_1, to_format_2};

int format_of(SQLite::Database& sqlite) {
  const int format = sqlite.execAndGet("PRAGMA user_version").getInt();
  if (format < 0 || format > database_format) {
    throw std::runtime_error(
        fmt::format("database format {} needs a newer Leeward; this one reads format {}", format, database_format));
  }
  return format;
}

}  // namespace

void bring_up_to_date(SQLite::Database& sqlite) {
  const int found = format_of(sqlite);
  sqlite.exec(
      "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON; PRAGMA temp_store = MEMORY;"
      "PRAGMA cache_size = -16000");
  if (found == database_format) return;
  SQLite::Transaction transaction(sqlite, SQLite::TransactionBehavior::IMMEDIATE);
  // Another process may have done it while this one waited for the lock.
  for (int format = format_of(sqlite); format < database_format; ++format)
    sqlite.exec(migrations.at(static_cast<std::size_t>(format)));
  sqlite.exec(fmt::format("PRAGMA user_version = {}", database_format));
  transaction.commit();
}

}  // namespace leeward::store
