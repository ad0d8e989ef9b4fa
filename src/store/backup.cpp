#include "store/backup.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <unistd.h>

#include <cerrno>
#include <cstdio>
#include <fstream>
#include <system_error>

#include "core/bad_input.hpp"
#include "store/connection.hpp"

namespace leeward::store {
namespace {

namespace fs = std::filesystem;

constexpr int backups_lock_patience_ms = 10'000;

std::string last_cause() { return std::generic_category().message(errno); }

// A file beside the copy, which only its owner may read, and which is gone when this is.
class Draft {
 public:
  explicit Draft(const fs::path& copy) : path_(copy.string() + ".part-XXXXXX"), descriptor_(mkstemp(path_.data())) {
    if (descriptor_ < 0) throw BadInput(fmt::format("{}: cannot be written: {}", copy.string(), last_cause()));
  }
  Draft(const Draft&) = delete;
  Draft& operator=(const Draft&) = delete;
  ~Draft() {
    close(descriptor_);
    unlink(path_.c_str());
    unlink((path_ + "-journal").c_str());
  }

  const std::string& path() const { return path_; }

  void publish(const fs::path& copy, bool replace) const {
    if (fsync(descriptor_) != 0) throw std::runtime_error(last_cause());
    // A link fails if the name has been taken meanwhile. Some file systems, such as FAT, have none.
    if (replace || link(path_.c_str(), copy.c_str()) != 0) {
      if (!replace && fs::exists(fs::symlink_status(copy))) throw std::runtime_error("it exists already");
      if (std::rename(path_.c_str(), copy.c_str()) != 0) throw std::runtime_error(last_cause());
    }
    const int folder = open(fs::absolute(copy).parent_path().c_str(), O_RDONLY | O_DIRECTORY);
    if (folder < 0) return;
    fsync(folder);
    close(folder);
  }

 private:
  std::string path_;
  int descriptor_;
};

bool is_sqlite_file(const fs::path& file) {
  constexpr std::string_view mark = "SQLite format 3";
  std::string start(mark.size(), '\0');
  std::ifstream(file, std::ios::binary).read(start.data(), static_cast<std::streamsize>(start.size()));
  return start == mark;
}

void insist_on_free_name(const fs::path& live, const fs::path& copy, bool replace) {
  const auto refuse = [&](std::string_view cause) { throw BadInput(fmt::format("{}: {}", copy.string(), cause)); };
  std::error_code ignored;
  const std::string real = fs::weakly_canonical(copy, ignored).string();
  for (const char* suffix : {"", "-wal", "-shm", "-journal"}) {
    if (real == fs::canonical(live).string() + suffix) refuse("that is the database itself");
  }
  if (fs::is_directory(copy, ignored)) refuse("that is a folder: name a file for the copy");
  // SQLite would take these for the copy's own latest changes.
  for (const char* suffix : {"-wal", "-journal"}) {
    if (fs::exists(copy.string() + suffix, ignored))
      refuse(fmt::format("its {} file shows that a database of that name is in use", suffix));
  }
  if (!fs::exists(fs::symlink_status(copy, ignored))) return;
  if (!replace) refuse("it exists already: choose another name, or add --replace");
  if (!fs::is_regular_file(fs::symlink_status(copy)) || !is_sqlite_file(copy))
    refuse("it is not an earlier backup, so it is not replaced");
}

std::int64_t games_in_sound_copy(const std::string& path) {
  SQLite::Database copy(path, SQLite::OPEN_READONLY);
  if (copy.execAndGet("PRAGMA quick_check(1)").getString() != "ok") throw std::runtime_error("the copy is damaged");
  return copy.execAndGet("SELECT count(*) FROM games").getInt64();
}

}  // namespace

std::int64_t back_up(const fs::path& folder, const fs::path& copy, bool replace) {
  const fs::path live = database_file(folder);
  if (std::error_code ignored; !fs::exists(live, ignored))
    throw BadInput(fmt::format("there are no saved games in {}", folder.string()));
  if (copy.empty()) throw BadInput("name a file for the copy");
  insist_on_free_name(live, copy, replace);
  const Draft draft(copy);
  try {
    // It is not opened as a store, since a copy that is made before an upgrade must keep the old format.
    const SQLite::Database source(live.string(), SQLite::OPEN_READWRITE, backups_lock_patience_ms);
    SQLite::Statement vacuum(source, "VACUUM INTO ?");
    vacuum.bind(1, fs::absolute(draft.path()).string());
    vacuum.exec();
    const std::int64_t games = games_in_sound_copy(fs::absolute(draft.path()).string());
    draft.publish(copy, replace);
    return games;
  } catch (const std::runtime_error& error) {
    throw std::runtime_error(fmt::format("{}: no backup was made: {}", copy.string(), error.what()));
  }
}

}  // namespace leeward::store
