// A table of the steps that a player has chosen, by a 64-bit fingerprint of all that the choice depended on.
#pragma once

#include <cstdint>
#include <vector>

#include "campaign/step.hpp"

namespace leeward::ai {

constexpr std::uint64_t stirred(std::uint64_t hash, std::uint64_t bits) {
  hash = (hash ^ bits) * 0x9e3779b97f4a7c15ULL;
  return hash ^ (hash >> 32U);
}

constexpr std::uint64_t bits_of(geo::Point point) {
  return std::uint64_t{static_cast<std::uint32_t>(point.y)} << 32U | static_cast<std::uint32_t>(point.x);
}

inline std::uint64_t stirred_sites(std::uint64_t hash, const campaign::Sites& sites) {
  if (campaign::no_sites(sites)) return hash;
  for (std::size_t index = 0; index < campaign::words_in_sites; ++index)
    hash = stirred(hash, campaign::word_of(sites, index));
  return hash;
}

// One byte each.
template <typename... Small>
constexpr std::uint64_t packed(Small... values) {
  static_assert(sizeof...(values) <= sizeof(std::uint64_t));
  std::uint64_t bits = 0;
  ((bits = bits << 8U | static_cast<std::uint8_t>(values)), ...);
  return bits;
}

template <typename... Bool>
constexpr std::uint64_t flag_bits(Bool... flags) {
  std::uint64_t all = 0;
  ((all = all * 2 + static_cast<std::uint64_t>(flags)), ...);
  return all;
}

// Of the force that a step is given to. Null if it names none.
inline campaign::ForceId* addressee(campaign::Step& step) {
  if (auto* const order = std::get_if<campaign::Order>(&step)) return &order->force;
  if (auto* const attack = std::get_if<campaign::Attack>(&step)) return &attack->force;
  if (auto* const sail = std::get_if<campaign::Sail>(&step)) return &sail->force;
  return nullptr;
}

// It forgets when it is crowded, and allocates nothing once it is made.
class Habits {
 public:
  const campaign::Step* find(std::uint64_t situation) const {
    const Pair& pair = pairs_[slot_of(situation)];
    const Habit& habit = pair.newer.situation == situation ? pair.newer : pair.older;
    return habit.situation == situation ? &habit.step : nullptr;
  }

  void learn(std::uint64_t situation, const campaign::Step& step) {
    Pair& pair = pairs_[slot_of(situation)];
    pair = {{situation, step}, pair.newer};
  }

 private:
  struct alignas(32) Habit {
    std::uint64_t situation = 0;
    campaign::Step step;
  };

  // Each situation has a pair of places, in one line of the cache.
  struct alignas(64) Pair {
    Habit newer;
    Habit older;
  };

  static constexpr int pair_bits = 14;
  static std::size_t slot_of(std::uint64_t situation) {
    return static_cast<std::size_t>(situation >> (64 - pair_bits));
  }

  std::vector<Pair> pairs_ = std::vector<Pair>(std::size_t{1} << pair_bits);
};

}  // namespace leeward::ai
