// The parts of `steady`, and a way to play it many times over.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "ai/habits.hpp"
#include "ai/landing_choice.hpp"
#include "ai/random.hpp"

namespace leeward::ai {

campaign::Step steady_plan(const campaign::State& view, LandingBook& book, Generator& generator);
campaign::Step steady_deployment(const campaign::State& view, LandingBook& book, Generator& generator);

// Britain's next post: any one of the beaches, or with none the place.
struct Posting {
  campaign::Place place{};
  Landings beaches{};

  campaign::Deploy draw(const campaign::Map& map, Generator& generator) const {
    return {beaches.empty() ? place : map.shore(generator.pick(beaches))};
  }
};
Posting steady_posting(const campaign::State& view, LandingBook& book);

// Of several that might be given orders, it deals with the first.
const campaign::Force& force_to_move(const campaign::State& view);

// A foothold, an order or a march for that force. Nothing, if it has no preference.
std::optional<campaign::Step> steady_move_ashore(const campaign::State& view);

// Forces that differ only in the rolls they have made are handled alike, if this is the same for both.
int steady_sense_of_time(const campaign::State& view, const campaign::Force& force);

// Chooses just as steady_step does, for either side, but remembers what it has worked out and allocates nothing once
// it is made. It serves one scenario and one thread.
class SteadyPlayer {
 public:
  campaign::Step operator()(const campaign::State& view, Generator& generator);

 private:
  struct KnownPosting {
    std::uint64_t situation = 0;
    Posting posting;
  };

  static constexpr std::size_t posting_slots = 2048;

  campaign::Step deploy(const campaign::State& view, Generator& generator);
  campaign::Step learn(std::uint64_t situation, const campaign::State& view, Generator& generator);

  LandingBook book_;
  Habits habits_;
  std::vector<KnownPosting> postings_ = std::vector<KnownPosting>(posting_slots);
  RandomPlayer last_resort_;
};

}  // namespace leeward::ai
