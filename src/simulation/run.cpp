#include "simulation/run.hpp"

#include <sched.h>

#include <algorithm>
#include <atomic>
#include <chrono>
#include <future>
#include <thread>
#include <vector>

namespace leeward::simulation {
namespace {

using namespace std::chrono_literals;
using Clock = std::chrono::steady_clock;

class Queue {
 public:
  explicit Queue(GameRange games) : next_(games.first), end_(games.end) {}

  // A game may take a microsecond or a second, so each thread finds the batch that takes it about a millisecond.
  Tally work(const Match& shared) {
    const Match match = shared;  // NOLINT(performance-unnecessary-copy-initialization): its players learn.
    Tally tally;
    for (std::uint64_t batch = 1; !stopped();) {
      const std::uint64_t first = next_.fetch_add(batch);
      if (first >= end_) break;
      const std::uint64_t end = std::min(first + batch, end_);
      const Clock::time_point start = Clock::now();
      for (std::uint64_t game = first; game < end && !stopped(); ++game) match(game, tally);
      done_ += end - first;
      batch = Clock::now() - start < 1ms ? batch * 2 : (batch + 1) / 2;
    }
    return tally;
  }

  void stop() { stopped_ = true; }
  std::uint64_t done() const { return done_; }

 private:
  bool stopped() const { return stopped_.load(std::memory_order_relaxed); }

  std::atomic<std::uint64_t> next_;
  std::atomic<std::uint64_t> done_ = 0;
  std::atomic<bool> stopped_ = false;
  std::uint64_t end_;
};

template <typename Work>
auto stopping_on_failure(Queue& queue, const Work& work) {
  try {
    return work();
  } catch (...) {
    queue.stop();
    throw;
  }
}

}  // namespace

GameRange shard_of(std::uint64_t games, std::uint64_t part, std::uint64_t parts) {
  const auto end_of = [&](std::uint64_t count) { return games / parts * count + std::min(count, games % parts); };
  return {end_of(part - 1), end_of(part)};
}

unsigned available_threads() {
#ifdef __linux__
  if (cpu_set_t allowed; sched_getaffinity(0, sizeof allowed, &allowed) == 0) return CPU_COUNT(&allowed);
#endif
  return std::max(1U, std::thread::hardware_concurrency());
}

Tally run(const Match& match, GameRange games, unsigned threads, const Progress& progress) {
  Queue queue(games);
  std::vector<std::future<Tally>> workers;
  return stopping_on_failure(queue, [&] {
    const auto work = [&queue, &match] { return stopping_on_failure(queue, [&] { return queue.work(match); }); };
    while (workers.size() < std::min<std::uint64_t>(threads, games.size())) {
      workers.push_back(std::async(std::launch::async, work));
    }
    Tally total;
    for (std::future<Tally>& worker : workers) {
      while (worker.wait_for(100ms) != std::future_status::ready) {
        if (progress && !progress(queue.done())) queue.stop();
      }
      total += worker.get();
    }
    return total;
  });
}

}  // namespace leeward::simulation
