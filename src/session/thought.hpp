// Thinking that takes long enough to be worth doing on another thread.
#pragma once

#include <atomic>
#include <cstdint>
#include <functional>

#include "document/json.hpp"

namespace leeward::session {

// What a searching opponent may spend on a phase.
struct Budget {
  static constexpr double least_seconds = 0.01;
  static constexpr double most_seconds = 60;
  static constexpr int most_playouts = 1'000'000;

  int milliseconds = 2'000;
  int playouts = 0;  // If there are any, the clock does not count, and the game is repeatable.
  friend bool operator==(const Budget&, const Budget&) = default;
};

struct Effort {
  Budget budget{};
  unsigned threads = 1;
  const std::atomic<bool>* hurry = nullptr;  // Once it is set, the best so far will do.
};

// It owns all that it uses, so it may run on any thread and outlive its game.
using Thought = std::function<Json(const Effort&)>;

}  // namespace leeward::session
