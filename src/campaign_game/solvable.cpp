#include "campaign_game/solvable.hpp"

#include "background/memo.hpp"

namespace leeward::campaign_game {

solver::Solution Solvable::solution() const {
  constexpr std::size_t solutions_kept = 4;
  static background::Memo<solver::Solution> solutions("solution", solutions_kept);
  return *solutions.get(*key, [owned = scenario] { return solver::Solution(*owned); });
}

}  // namespace leeward::campaign_game
