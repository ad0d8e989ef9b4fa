// The battle's computer players. Each is given its own side's view, and decides for whoever is to act.
#pragma once

#include <array>
#include <string_view>
#include <vector>

#include "battle/state.hpp"
#include "core/generator.hpp"

namespace leeward::battle_ai {

// The legal steps that it takes next, in order. Only the last may call for a die or end the decision.
// A player keeps no memory between calls, so a saved game resumes exactly.
using Orders = std::vector<battle::Step>;

Orders play_at_random(const battle::State& view, Generator& generator);
Orders play_steadily(const battle::State& view, Generator& generator);

struct Opponent {
  std::string_view name;
  std::string_view summary;
  Orders (*choose)(const battle::State&, Generator&);
};

inline constexpr std::array opponents{
    Opponent{"steady", "Plays like a club regular: shoots in line, assaults in column and goes for the points.",
             play_steadily},
    Opponent{"random", "Wanders, fires and charges at random.", play_at_random},
};

}  // namespace leeward::battle_ai
