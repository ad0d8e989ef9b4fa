#include "battle_search/effort.hpp"

#include <algorithm>
#include <vector>
#ifndef __EMSCRIPTEN__
#include <future>
#include <thread>
#endif

namespace leeward::battle_search {
namespace {

constexpr double most_half_bounds = 1e9;

#ifdef __EMSCRIPTEN__
void on_threads(int /*wanted*/, int /*jobs*/, const std::function<void()>& work) { work(); }
#else
void on_threads(int wanted, int jobs, const std::function<void()>& work) {
  const int threads = std::min(jobs, wanted > 0 ? wanted : static_cast<int>(std::thread::hardware_concurrency()));
  std::vector<std::future<void> > helpers;
  for (int helper = 1; helper < threads; ++helper)
    helpers.push_back(std::async(std::launch::async | std::launch::deferred, work));
  work();
  for (std::future<void>& helper : helpers) helper.get();
}
#endif

}  // namespace

Effort::Effort(const Budget& budget, const battle::Scenario& scenario)
    : budget_(budget), allowed_(2.0 * scenario.bounds * budget.playouts), deadline_(Clock::now() + budget.time) {}

bool Effort::must_stop() const {
  if (budget_.interrupt != nullptr && budget_.interrupt->load()) return true;
  return budget_.playouts <= 0 && Clock::now() >= deadline_;
}

int Effort::half_bounds_left() const {
  if (must_stop()) return 0;
  const auto at_this_pace = [&] {
    return std::chrono::duration<double>(deadline_ - Clock::now()) / (spent_ + Clock::duration(1)) * played_;
  };
  return static_cast<int>(
      std::clamp(budget_.playouts > 0 ? allowed_ - played_ : at_this_pace(), 0.0, most_half_bounds));
}

int Effort::run(int count, int half_bounds, const std::function<void(int)>& job) {
  if (must_stop()) return 0;
  const Clock::time_point start = Clock::now();
  std::atomic<int> next = 0;
  on_threads(budget_.threads, count, [&] {
    while (!must_stop()) {
      const int index = next++;
      if (index >= count) return;
      job(index);
    }
  });
  const int done = std::min(count, next.load());
  made_ += done;
  played_ += static_cast<double>(done) * half_bounds;
  spent_ += Clock::now() - start;
  return done;
}

}  // namespace leeward::battle_search
