#pragma once

#include "campaign/state.hpp"
#include "core/generator.hpp"

namespace leeward::ai {

// Chooses just as random_step does, and allocates nothing once it is made.
class RandomPlayer {
 public:
  campaign::Step operator()(const campaign::State& view, Generator& generator);

 private:
  // Sized and not just reserved, so that a copy has the room too.
  campaign::Choices choices_{std::vector<campaign::Step>(campaign::most_listed_choices),
                             std::vector<campaign::Step>(campaign::most_forces)};
};

}  // namespace leeward::ai
