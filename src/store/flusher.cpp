#include "store/flusher.hpp"

#include <SQLiteCpp/SQLiteCpp.h>
#include <fcntl.h>
#include <sqlite3.h>
#include <unistd.h>

#include <cerrno>
#include <chrono>
#include <string>
#include <system_error>

namespace leeward::store {
namespace {

// To start the log afresh stops the writer for three syncs, so it is done seldom.
constexpr int longest_log_in_pages = 12'000;

// The second pass takes what was written during the first.
void copy_log_to_database(const std::string& file) {
  const SQLite::Database apart(file, SQLITE_OPEN_READWRITE);
  for (int pass = 0; pass < 2; ++pass) {
    sqlite3_exec(apart.getHandle(), "PRAGMA wal_checkpoint(PASSIVE)", nullptr, nullptr, nullptr);
    // SQLite would leave this for whoever finishes the log. To close a descriptor of our own would drop its locks.
    sqlite3_file* database = nullptr;
    sqlite3_file_control(apart.getHandle(), "main", SQLITE_FCNTL_FILE_POINTER, static_cast<void*>(&database));
    if (database != nullptr && database->pMethods != nullptr) database->pMethods->xSync(database, SQLITE_SYNC_NORMAL);
  }
}

}  // namespace

Flusher::Flusher(sqlite3* writer) : writer_(writer) {
  const char* file = sqlite3_db_filename(writer, "main");
  if (file == nullptr || *file == '\0') return;
  log_ = open(sqlite3_filename_wal(file), O_WRONLY | O_CLOEXEC);  // NOLINT(cppcoreguidelines-pro-type-vararg)
  if (log_ < 0) return;
  // A server that was killed may have left commits that it had not flushed.
  flush();
  sqlite3_exec(writer, "PRAGMA synchronous = NORMAL", nullptr, nullptr, nullptr);
  const auto hook = [](void* self, sqlite3* /*connection*/, const char* /*name*/, int pages) {
    static_cast<Flusher*>(self)->committed(pages);
    return SQLITE_OK;
  };
  sqlite3_wal_hook(writer, hook, this);
}

Flusher::~Flusher() {
  if (log_ < 0) return;
  sqlite3_exec(writer_, "PRAGMA wal_autocheckpoint = 1000; PRAGMA synchronous = FULL", nullptr, nullptr, nullptr);
  close(log_);
}

void Flusher::flush() const {
  if (log_ >= 0 && fdatasync(log_) != 0)
    throw std::system_error(errno, std::generic_category(), "the disk failed while games were being saved");
}

// A checkpoint that fails loses nothing: the log stays, and a later commit tries again.
void Flusher::committed(int pages_in_log) {
  if (!checkpoint_.valid()) {
    if (pages_in_log >= longest_log_in_pages) {
      checkpoint_ = std::async(std::launch::async | std::launch::deferred, copy_log_to_database,
                               std::string(sqlite3_db_filename(writer_, "main")));
    }
  } else if (checkpoint_.wait_for(std::chrono::seconds(0)) != std::future_status::timeout) {
    checkpoint_ = {};
    // Only the writer can catch up with itself.
    if (pages_in_log >= longest_log_in_pages) sqlite3_wal_checkpoint(writer_, "main");
  }
}

}  // namespace leeward::store
