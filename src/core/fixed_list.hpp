// A list that never allocates, so that a game's state stays a plain copyable value.
#pragma once

#include <algorithm>
#include <array>
#include <cassert>
#include <cstddef>
#include <cstdint>
#include <type_traits>

namespace leeward {

template <typename T, std::uint16_t Capacity>
class FixedList {
 public:
  T* begin() { return items_.data(); }
  T* end() { return items_.data() + size_; }
  const T* begin() const { return items_.data(); }
  const T* end() const { return items_.data() + size_; }

  std::size_t size() const { return size_; }
  bool empty() const { return size_ == 0; }
  std::size_t room() const { return Capacity - size_; }

  T& operator[](std::size_t index) { return items_[index]; }
  const T& operator[](std::size_t index) const { return items_[index]; }

  T& push_back(const T& item) {
    assert(size_ < Capacity);
    return items_[size_++] = item;
  }

  // Keeps the order of the rest, so references to later items go stale.
  void erase(T* item) {
    std::copy(item + 1, end(), item);
    --size_;
  }

  void clear() { size_ = 0; }

  friend bool operator==(const FixedList& a, const FixedList& b) {
    return std::equal(a.begin(), a.end(), b.begin(), b.end());
  }

 private:
  std::array<T, Capacity> items_{};
  std::conditional_t<(Capacity < 256), std::uint8_t, std::uint16_t> size_ = 0;
};

}  // namespace leeward
