#include <future>
#include <thread>

#include "background/memo.hpp"
#include "refusal.hpp"

namespace leeward::background {
namespace {

template <typename Ask>
auto once_ready(const Ask& ask) {
  for (;; std::this_thread::yield()) {
    try {
      return ask();
    } catch (const StillThinking&) {
      continue;
    }
  }
}

TEST(LongWork, IsDoneOnceAndOnlyTheLastUsedIsKept) {
  Memo<int> memo("test", 2);
  int done = 0;
  const auto get = [&](const char* key) { return *memo.get(key, [&] { return ++done; }); };
  const std::vector<int> results{get("a"), get("b"), get("a"), get("c"), get("a"), get("b")};
  EXPECT_THAT(results, testing::ElementsAre(1, 2, 1, 3, 1, 4));
}

TEST(LongWork, DoesNotHoldUpTheThreadWithABackRoom) {
  Memo<int> memo("test", 2);
  memo.get("known", [] { return 1; });
  std::promise<int> answer;
  const std::shared_future<int> coming = answer.get_future();
  const BackRoom room;
  const auto ask = [&] { return *memo.get("slow", [coming] { return coming.get(); }); };
  EXPECT_THROW(ask(), StillThinking);
  EXPECT_THROW(ask(), StillThinking);
  EXPECT_EQ(*memo.get("known", [] { return 0; }), 1);
  answer.set_value(7);
  EXPECT_EQ(once_ready(ask), 7);
}

TEST(LongWork, ThatFailsTellsWhoeverAskedAndIsTriedAgainUnlessTheInputWasBad) {
  Memo<int> memo("test", 4);
  int tries = 0;
  const BackRoom room;
  const auto bad = [&] { return memo.get("bad", [&]() -> int { throw BadInput(std::to_string(++tries)); }); };
  for (int time = 0; time < 2; ++time) EXPECT_EQ(refusal_of([&] { once_ready(bad); }), "1");
  const auto unlucky = [&] {
    return *memo.get("unlucky", [&] { return ++tries == 2 ? throw std::bad_alloc() : tries; });
  };
  EXPECT_THROW(once_ready(unlucky), std::bad_alloc);
  EXPECT_EQ(once_ready(unlucky), 3);
}

TEST(LongWork, ThatWasAskedForLastIsDoneFirstAndTheQueueIsBounded) {
  std::promise<void> begun;
  std::promise<void> go_on;
  std::promise<void> finished;
  std::vector<std::size_t> order;
  BackRoom room;
  room.hand_over("first", [&] {
    begun.set_value();
    go_on.get_future().wait();
  });
  begun.get_future().wait();
  for (std::size_t job = 0; job <= BackRoom::most_waiting; ++job) {
    room.hand_over(std::to_string(job), [&, job] {
      order.push_back(job);
      if (job == 1) finished.set_value();
    });
  }
  go_on.set_value();
  finished.get_future().wait();
  EXPECT_THAT(order, testing::ElementsAre(8, 7, 6, 5, 4, 3, 2, 1));
}

}  // namespace
}  // namespace leeward::background
