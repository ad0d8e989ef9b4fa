// Remembers answers that cost a search of the map and can never change.
#pragma once

#include <array>
#include <atomic>
#include <cstdint>

#include "geo/point.hpp"

namespace leeward::campaign {

// It forgets when it is crowded. Threads may share it, because a key and its answer are stored in one word.
class Memo {
 public:
  static constexpr int answer_bits = 22;
  static constexpr std::uint32_t largest_answer = (1U << answer_bits) - 1;

  Memo() = default;
  ~Memo() = default;

  // A copy starts empty, since its owner may go on to differ.
  Memo(const Memo& /*other*/) noexcept {}
  Memo& operator=(const Memo& /*other*/) noexcept {  // NOLINT(bugprone-unhandled-self-assignment)
    for (auto& slot : slots_) slot.store(0, std::memory_order_relaxed);
    return *this;
  }

  static std::uint64_t key_of(geo::Point point) {
    const auto offset = [](std::int32_t coordinate) { return std::uint64_t{1} + geo::coordinate_limit + coordinate; };
    return offset(point.x) << 21U | offset(point.y);
  }

  // The key is not 0, and fits in the bits that an answer leaves.
  template <typename Work>
  std::uint32_t recall(std::uint64_t key, const Work& work_out) const {
    const auto home = static_cast<std::size_t>(key * 0x9e3779b97f4a7c15ULL >> (64 - slot_bits));
    const std::uint64_t first = slots_[home].load(std::memory_order_relaxed);
    if (first >> answer_bits == key) return first & largest_answer;
    const std::uint64_t second = slots_[home ^ 1].load(std::memory_order_relaxed);
    if (second >> answer_bits == key) return second & largest_answer;
    const std::uint32_t answer = work_out();
    slots_[first == 0 ? home : home ^ 1].store(key << answer_bits | answer, std::memory_order_relaxed);
    return answer;
  }

 private:
  static constexpr int slot_bits = 10;

  mutable std::array<std::atomic<std::uint64_t>, 1U << slot_bits> slots_{};
};

}  // namespace leeward::campaign
