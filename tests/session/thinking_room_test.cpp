#include "store/thinking_room.hpp"

#include <gtest/gtest.h>

#include <thread>

namespace leeward::store {
namespace {

constexpr std::chrono::minutes until_it_ends{10};

// Thoughts that go on until they are hurried.
struct Brooding {
  session::Thought about(const char* answer) {
    return [this, answer](const session::Effort& effort) {
      ++begun;
      while (!*effort.hurry) std::this_thread::yield();
      ++ended;
      return Json(answer);
    };
  }

  std::atomic<int> begun = 0;
  std::atomic<int> ended = 0;
};

TEST(ThinkingAside, IsDoneOnceHoweverOftenItIsAskedFor) {
  Brooding brooding;
  ThinkingRoom room;
  for (int poll = 0; poll < 3; ++poll) {
    room.begin("a", 1, brooding.about("advance"), {}, false);
    EXPECT_FALSE(room.conclusion("a", 1, {}));
  }
  room.hurry("a");
  for (int poll = 0; poll < 3; ++poll) {
    room.begin("a", 1, brooding.about("advance"), {}, false);
    EXPECT_EQ(or_null(room.conclusion("a", 1, until_it_ends)), "advance");
  }
  EXPECT_EQ(brooding.begun, 1);
}

TEST(ThinkingAside, NeverServesAnotherRevision) {
  Brooding brooding;
  ThinkingRoom room;
  room.begin("a", 1, brooding.about("old"), {}, true);
  EXPECT_FALSE(room.conclusion("a", 2, until_it_ends));
  room.begin("a", 2, brooding.about("new"), {}, true);
  EXPECT_EQ(or_null(room.conclusion("a", 2, until_it_ends)), "new");
}

TEST(ThinkingAside, WaitsItsTurnInAFullRoomAndAllOfItEndsWithTheRoom) {
  Brooding brooding;
  {
    ThinkingRoom room;
    for (std::size_t game = 0; game < ThinkingRoom::most_at_work; ++game) {
      room.begin(std::to_string(game), 1, brooding.about("early"), {}, false);
    }
    const auto late = [](const session::Effort& /*effort*/) { return Json("late"); };
    room.begin("late", 1, late, {}, false);
    EXPECT_FALSE(room.conclusion("late", 1, until_it_ends));
    room.forget("0");
    room.begin("late", 1, late, {}, false);
    EXPECT_EQ(or_null(room.conclusion("late", 1, until_it_ends)), "late");
  }
  EXPECT_EQ(brooding.ended, ThinkingRoom::most_at_work);
}

TEST(ThinkingAside, ThatFailsSaysSoOnceAndCanBeginAgain) {
  ThinkingRoom room;
  room.begin("a", 1, [](const session::Effort& /*effort*/) -> Json { throw std::runtime_error("no"); }, {}, false);
  EXPECT_THROW(room.conclusion("a", 1, until_it_ends), std::runtime_error);
  room.begin("a", 1, [](const session::Effort& /*effort*/) { return Json("yes"); }, {}, false);
  EXPECT_EQ(or_null(room.conclusion("a", 1, until_it_ends)), "yes");
}

}  // namespace
}  // namespace leeward::store
