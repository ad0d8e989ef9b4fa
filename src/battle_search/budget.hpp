// How long the searching opponent may think, and the strengths that it is offered in.
#pragma once

#include <array>
#include <atomic>
#include <chrono>
#include <string_view>

namespace leeward::battle_search {

// For one phase, however many calls the phase takes. With neither a time nor playouts, it plays by its doctrine alone.
struct Budget {
  std::chrono::milliseconds time{};
  // Counted in whole battles, so one that covers a quarter of the bounds counts as a quarter.
  // If not 0, the time is ignored, and the orders are the same with any number of threads and on any platform.
  int playouts = 0;
  int threads = 0;  // 0 for one on each core. Under Emscripten there is only the caller's.
  // Once another thread sets this, the search gives the best orders that it has so far.
  const std::atomic<bool>* interrupt = nullptr;
};

struct Strength {
  std::string_view name;
  std::string_view summary;
  Budget budget;
};

inline constexpr std::array strengths{
    Strength{"captain", "Knows the drill better than steady, and moves at once without looking ahead.", {}},
    Strength{"colonel", "Tries a few plans in his head before each move.", {.playouts = 16}},
    Strength{"best",
             "Plays out hundreds of battles before each move, for two seconds on every core.",
             {.time = std::chrono::seconds(2)}},
};

}  // namespace leeward::battle_search
