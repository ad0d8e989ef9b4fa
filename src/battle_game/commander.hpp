// Every computer player of the battle, by name. Play, simulation and tournaments all come through here.
#pragma once

#include <string_view>
#include <vector>

#include "battle_search/search.hpp"
#include "session/thought.hpp"

namespace leeward::battle_game {

struct OpponentCard {
  std::string_view name;
  std::string_view summary;
  bool thinks = false;  // It spends the game's budget. The others have none, or a fixed one of their own.
};

// The weakest first.
std::vector<OpponentCard> opponents();

battle_search::Budget search_budget(const session::Effort& effort);

class Commander {
 public:
  // Throws BadInput, with a suggestion.
  explicit Commander(std::string_view name);

  bool takes_thought(const battle::State& view) const;
  battle_ai::Orders orders(const battle::State& view, Generator& generator, const session::Effort& effort) const;

 private:
  // Just one of these is set.
  const battle_ai::Opponent* plain_ = nullptr;
  const battle_search::Strength* strength_ = nullptr;
};

}  // namespace leeward::battle_game
