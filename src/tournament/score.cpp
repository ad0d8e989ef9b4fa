#include "tournament/score.hpp"

#include <algorithm>
#include <cmath>

namespace leeward::tournament {
namespace {

// The win rate is (1 + lead) / 2, where the lead is the chance of winning both games less that of losing both.
bool is_plausible(const Score& score, double lead) {
  const auto pairs = static_cast<double>(score.pairs);
  const auto won = static_cast<double>(score.won_both);
  const auto lost = static_cast<double>(score.lost_both());
  // The likeliest chance of losing both, given that lead.
  const double linear = (2 * pairs - won + lost) * lead - won - lost;
  const double root = std::sqrt(std::max(0.0, linear * linear + 8 * pairs * lost * lead * (1 - lead)));
  const double loses_both = (root - linear) / (4 * pairs);
  const double variance = pairs * (2 * loses_both + lead * (1 - lead));
  const double error = won - lost - pairs * lead;
  return error * error <= z_of_95_percent * z_of_95_percent * variance;
}

double furthest_plausible_rate(const Score& score, double inside, double outside) {
  for (int halving = 0; halving < 50; ++halving) {
    const double middle = (inside + outside) / 2;
    (is_plausible(score, 2 * middle - 1) ? inside : outside) = middle;
  }
  return inside;
}

}  // namespace

void Score::count(BySide<bool> won_as) {
  ++pairs;
  if (won_as.french && won_as.british) ++won_both;
  for (const Side side : both_sides) wins_as[side] += won_as[side] ? 1 : 0;
}

Score& Score::operator+=(const Score& other) {
  pairs += other.pairs;
  won_both += other.won_both;
  for (const Side side : both_sides) wins_as[side] += other.wins_as[side];
  return *this;
}

simulation::Interval paired_interval(const Score& score) {
  if (score.pairs == 0) return {};
  return {furthest_plausible_rate(score, score.rate(), 0), furthest_plausible_rate(score, score.rate(), 1)};
}

}  // namespace leeward::tournament
