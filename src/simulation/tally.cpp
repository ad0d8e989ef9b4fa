#include "simulation/tally.hpp"

#include <cmath>

namespace leeward::simulation {

void Tally::count(Side winner, std::uint64_t game_steps, std::uint64_t game_score) {
  ++games;
  ++wins[winner];
  steps += game_steps;
  score += game_score;
}

Tally& Tally::operator+=(const Tally& other) {
  games += other.games;
  for (const Side side : both_sides) wins[side] += other.wins[side];
  steps += other.steps;
  score += other.score;
  return *this;
}

Interval confidence_interval(std::uint64_t successes, std::uint64_t trials) {
  if (trials == 0) return {};
  constexpr double z = 1.959963984540054;
  const auto won = static_cast<double>(successes);
  const auto all = static_cast<double>(trials);
  const double centre = (won + z * z / 2) / (all + z * z);
  const double half = z / (all + z * z) * std::sqrt(won * (all - won) / all + z * z / 4);
  return {successes == 0 ? 0 : centre - half, successes == trials ? 1 : centre + half};
}

}  // namespace leeward::simulation
