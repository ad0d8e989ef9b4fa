// SQLite as the store uses it: each statement is prepared once, and each change is made whole or not at all.
#pragma once

#include <SQLiteCpp/SQLiteCpp.h>
#include <SQLiteCpp/VariadicBind.h>

#include <exception>
#include <filesystem>
#include <functional>
#include <string>
#include <string_view>
#include <unordered_map>

#include "store/flusher.hpp"

namespace leeward::store {

// The database stays as it was for the reader until these go out of scope.
class Rows {
 public:
  template <typename... Values>
  explicit Rows(SQLite::Statement& statement, const Values&... values) : statement_(&statement) {
    SQLite::bind(statement, values...);
  }
  Rows(const Rows&) = delete;
  Rows& operator=(const Rows&) = delete;
  ~Rows() { statement_->tryReset(); }

  bool next() { return statement_->executeStep(); }
  std::string text(int column) const { return statement_->getColumn(column).getString(); }
  std::int64_t number(int column) const { return statement_->getColumn(column).getInt64(); }

 private:
  SQLite::Statement* statement_;
};

class Connection {
 public:
  // Makes the database, or brings it up to date. With an empty path, it is kept in memory alone.
  explicit Connection(const std::filesystem::path& folder);

  // `sql` must be a literal.
  template <typename... Values>
  Rows select(std::string_view sql, const Values&... values) {
    return Rows(prepared(sql), values...);
  }
  // For use within `write`. Returns the number of rows changed.
  template <typename... Values>
  int run(std::string_view sql, const Values&... values) {
    select(sql, values...).next();
    return sqlite_.getChanges();
  }

  // If `change` throws, none of it is kept. One write within another is part of it.
  void write(const std::function<void()>& change);
  // Throws Unavailable if the last write found a lock, and it is still there.
  void insist_on_no_lock();

  // From now on a write is not durable until `commit`, and a lock is hardly waited for.
  void gather_writes();
  bool is_gathering() const { return gathering_; }
  bool has_uncommitted() const { return uncommitted_; }
  // If it throws, every write since the last commit is undone.
  void commit();
  Flusher flush_apart() { return Flusher(sqlite_.getHandle()); }

 private:
  SQLite::Statement& prepared(std::string_view sql);
  bool in_transaction() const;
  void begin();
  void take_back_change(const std::exception_ptr& cause);
  void note_lock(bool locked);
  std::exception_ptr explained(const SQLite::Exception& error);

  SQLite::Database sqlite_;
  std::unordered_map<std::string_view, SQLite::Statement> statements_;
  bool gathering_ = false;
  bool writing_ = false;
  bool uncommitted_ = false;
  bool locked_ = false;
  std::exception_ptr loss_;  // Why SQLite has dropped the uncommitted writes, if it has.
};

std::filesystem::path database_file(const std::filesystem::path& folder);

}  // namespace leeward::store
