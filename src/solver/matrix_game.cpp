#include "solver/matrix_game.hpp"

#include <algorithm>
#include <numeric>

namespace leeward::solver {
namespace {

// With nothing to go on, every choice is as good as the next.
void scale_to_one(std::vector<double>& weights) {
  const double total = std::accumulate(weights.begin(), weights.end(), 0.0);
  const double scale = 1 / (total > 0 ? total : static_cast<double>(weights.size()));
  for (double& weight : weights) weight = total > 0 ? weight * scale : scale;
}

}  // namespace

std::vector<double> MatrixGame::Player::mean() const {
  std::vector<double> mix = totals_;
  scale_to_one(mix);
  return mix;
}

void MatrixGame::Player::add(const std::vector<float>& gains, Player& other) {
  constexpr std::size_t width = Block().size();
  Line& mine = losses_.emplace_back(other.earned_.size());
  if (size() % width == 0) earned_.emplace_back();
  for (std::size_t theirs = 0; theirs < other.size(); ++theirs) {
    mine[theirs / width][theirs % width] = -gains[theirs];
    other.losses_[theirs].resize(earned_.size());
    other.losses_[theirs].back()[size() % width] = gains[theirs];
  }
  mix_.push_back(size() == 0 ? 1 : 0);
  regrets_.push_back(0);
  totals_.push_back(0);
}

void MatrixGame::Player::answer(const Player& other, double weight) {
  constexpr std::size_t width = Block().size();
  std::fill(earned_.begin(), earned_.end(), Block());
  for (std::size_t theirs = 0; theirs < other.size(); ++theirs) {
    const auto share = static_cast<float>(other.mix_[theirs]);
    if (share == 0) continue;
    const Line& line = other.losses_[theirs];
    for (std::size_t block = 0; block < line.size(); ++block) {
      const Block given = line[block];
      Block& sum = earned_[block];
      for (std::size_t lane = 0; lane < width; ++lane) sum[lane] += share * given[lane];
    }
  }
  const auto earned = [&](std::size_t choice) { return earned_[choice / width][choice % width]; };
  double expected = 0;
  for (std::size_t choice = 0; choice < size(); ++choice) expected += mix_[choice] * earned(choice);
  // The latest regret counts twice, as a guess at the next.
  for (std::size_t choice = 0; choice < size(); ++choice) {
    const double regret = earned(choice) - expected;
    regrets_[choice] = std::max(0.0, regrets_[choice] + regret);
    mix_[choice] = std::max(0.0, regrets_[choice] + regret);
  }
  scale_to_one(mix_);
  for (std::size_t choice = 0; choice < size(); ++choice) totals_[choice] += weight * mix_[choice];
}

void MatrixGame::add_row(const std::vector<float>& payoffs) { rows_.add(payoffs, columns_); }

void MatrixGame::add_column(std::vector<float> payoffs) {
  for (float& payoff : payoffs) payoff = -payoff;
  columns_.add(payoffs, rows_);
}

void MatrixGame::play(int rounds) {
  for (; rounds > 0; --rounds) {
    ++round_;
    rows_.answer(columns_, round_ * round_);
    columns_.answer(rows_, round_ * round_);
  }
}

void MatrixGame::forget() {
  round_ = 0;
  for (Player* player : {&rows_, &columns_}) std::fill(player->totals_.begin(), player->totals_.end(), 0.0);
}

}  // namespace leeward::solver
