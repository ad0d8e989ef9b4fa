// Takes the waits for the disk off the thread that writes. While one stands, a commit is whole but not yet durable.
#pragma once

#include <future>

struct sqlite3;

namespace leeward::store {

// It must not outlive the connection, and is made and destroyed on the connection's thread.
class Flusher {
 public:
  // If the database has no write-ahead log, as in memory, commits stay as they were and `flush` has nothing to do.
  explicit Flusher(sqlite3* writer);
  Flusher(const Flusher&) = delete;
  Flusher& operator=(const Flusher&) = delete;
  ~Flusher();

  // Any thread may call it. It returns once every earlier commit is on the disk. If it throws, they can be neither
  // trusted nor undone, so the caller must acknowledge none of them, and stop.
  void flush() const;

 private:
  void committed(int pages_in_log);

  sqlite3* writer_;
  int log_ = -1;
  std::future<void> checkpoint_;
};

}  // namespace leeward::store
