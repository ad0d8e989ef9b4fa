#include "store/database.hpp"

#include <SQLiteCpp/SQLiteCpp.h>
#include <SQLiteCpp/VariadicBind.h>
#include <fmt/format.h>

#include "core/bad_input.hpp"
#include "text/prose.hpp"
#include "text/unicode.hpp"

namespace leeward::store {
namespace {

constexpr int lock_patience_ms = 3000;

// Title, status, players and winner repeat what the record holds, so that listing games replays none of them.
constexpr const char* schema = R"(
  CREATE TABLE games (
    id TEXT PRIMARY KEY, header TEXT NOT NULL, revision INTEGER NOT NULL, updated REAL NOT NULL,
    title TEXT NOT NULL, status TEXT NOT NULL, french TEXT NOT NULL, british TEXT NOT NULL, winner TEXT NOT NULL);
  CREATE TABLE steps (
    game TEXT NOT NULL REFERENCES games ON DELETE CASCADE, number INTEGER NOT NULL, step TEXT NOT NULL,
    PRIMARY KEY (game, number)) WITHOUT ROWID;
)";

constexpr const char* now = "(julianday('now') - 2440587.5) * 86400";

void prepare(SQLite::Database& sqlite) {
  const auto format = [&] { return sqlite.execAndGet("PRAGMA user_version").getInt(); };
  if (format() > database_format) {
    throw std::runtime_error(
        fmt::format("database format {} needs a newer Leeward; this one reads format {}", format(), database_format));
  }
  sqlite.exec("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON");
  if (format() == database_format) return;
  SQLite::Transaction transaction(sqlite, SQLite::TransactionBehavior::IMMEDIATE);
  // Another process may have made the tables while this one waited for the lock.
  if (format() == 0) sqlite.exec(fmt::format("{} PRAGMA user_version = {}", schema, database_format));
  transaction.commit();
}

[[noreturn]] void no_such_game(const std::string& id) {
  throw NotFound(fmt::format("there is no saved game {}", text::in_quotes(id)));
}

std::string winner_key(const session::Session& session) {
  const std::optional<Side> winner = session.game().winner();
  return winner ? std::string(key_of(*winner)) : "";
}

}  // namespace

Database::Database(const std::filesystem::path& folder) {
  const std::string file = folder.empty() ? ":memory:" : (folder / "games.sqlite").string();
  try {
    if (!folder.empty()) std::filesystem::create_directories(folder);
    sqlite_ = std::make_unique<SQLite::Database>(file, SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE, lock_patience_ms);
    prepare(*sqlite_);
  } catch (const std::filesystem::filesystem_error& error) {
    throw std::runtime_error(fmt::format("cannot make the data folder {}: {}; choose another with --data",
                                         folder.string(), error.code().message()));
  } catch (const std::runtime_error& error) {
    throw std::runtime_error(fmt::format("cannot open the saved games in {}: {}", file, error.what()));
  }
}

Database::~Database() = default;

Revision Database::revision_of(const std::string& id) const {
  SQLite::Statement select(*sqlite_, "SELECT revision FROM games WHERE id = ?");
  select.bind(1, id);
  if (!select.executeStep()) no_such_game(id);
  return select.getColumn(0).getInt64();
}

std::pair<session::Record, Revision> Database::load(const std::string& id) const {
  const SQLite::Transaction snapshot(*sqlite_);
  SQLite::Statement game(*sqlite_, "SELECT header, revision FROM games WHERE id = ?");
  game.bind(1, id);
  if (!game.executeStep()) no_such_game(id);
  const std::string source = "its header";
  session::Record record =
      session::record_from_header(document::parse_json(game.getColumn(0).getString(), source), source);

  SQLite::Statement steps(*sqlite_, "SELECT step FROM steps WHERE game = ? ORDER BY number");
  steps.bind(1, id);
  while (steps.executeStep()) {
    record.steps.push_back(
        document::parse_json(steps.getColumn(0).getString(), fmt::format("step {}", record.steps.size() + 1)));
  }
  return {std::move(record), game.getColumn(1).getInt64()};
}

Json Database::list() const {
  SQLite::Statement select(
      *sqlite_,
      "SELECT id, title, status, french, british, winner, updated, "
      "iif(json_valid(header), json_extract(header, '$.game'), '') AS game FROM games ORDER BY updated DESC");
  const auto words = [&](const char* column) { return text::tidy_line(select.getColumn(column).getString()); };
  Json games = Json::array();
  while (select.executeStep()) {
    games.push_back({{"id", words("id")},
                     {"game", words("game")},
                     {"title", words("title")},
                     {"status", words("status")},
                     {"players", {{"french", words("french")}, {"british", words("british")}}},
                     {"winner", words("winner").empty() ? Json() : Json(words("winner"))},
                     {"updated", select.getColumn("updated").getInt64()}});
  }
  return games;
}

Revision Database::insert(const std::string& id, const session::Session& session) {
  const session::Record& record = session.record();
  SQLite::Transaction transaction(*sqlite_, SQLite::TransactionBehavior::IMMEDIATE);
  SQLite::Statement insert(*sqlite_, fmt::format("INSERT INTO games VALUES (?, ?, 1, {}, ?, ?, ?, ?, ?)", now));
  SQLite::bind(insert, id, session::header_of(record).dump(), session.game().title(), session.game().status(),
               record.player(Side::French), record.player(Side::British), winner_key(session));
  insert.exec();
  write_steps(id, 0, record);
  transaction.commit();
  return 1;
}

Revision Database::update(const std::string& id, Revision from, std::size_t steps_kept,
                          const session::Session& session) {
  SQLite::Transaction transaction(*sqlite_, SQLite::TransactionBehavior::IMMEDIATE);
  SQLite::Statement update(*sqlite_, fmt::format("UPDATE games SET revision = revision + 1, updated = {}, status = ?, "
                                                 "winner = ? WHERE id = ? AND revision = ?",
                                                 now));
  SQLite::bind(update, session.game().status(), winner_key(session), id, from);
  if (update.exec() == 0) throw Stale("the game has moved on in another window");
  SQLite::Statement take_back(*sqlite_, "DELETE FROM steps WHERE game = ? AND number > ?");
  SQLite::bind(take_back, id, static_cast<std::int64_t>(steps_kept));
  take_back.exec();
  write_steps(id, steps_kept, session.record());
  transaction.commit();
  return from + 1;
}

void Database::write_steps(const std::string& id, std::size_t from, const session::Record& record) {
  SQLite::Statement insert(*sqlite_, "INSERT INTO steps VALUES (?, ?, ?)");
  for (std::size_t index = from; index < record.steps.size(); ++index) {
    SQLite::bind(insert, id, static_cast<std::int64_t>(index + 1), record.steps[index].dump());
    insert.exec();
    insert.reset();
  }
}

void Database::remove(const std::string& id) {
  SQLite::Statement remove(*sqlite_, "DELETE FROM games WHERE id = ?");
  remove.bind(1, id);
  if (remove.exec() == 0) no_such_game(id);
}

}  // namespace leeward::store
