// A zero-sum game that can gain choices while it is being solved, by predictive regret matching+ (Farina, Kroer and
// Sandholm). Only sums, products and quotients are used, in a fixed order, so every machine finds the same mixes.
#pragma once

#include <array>
#include <cstddef>
#include <vector>

namespace leeward::solver {

class MatrixGame {
 public:
  // One player's choices.
  class Player {
   public:
    std::size_t size() const { return regrets_.size(); }
    const std::vector<double>& latest() const { return mix_; }
    // Over the rounds since the last `forget`, the later counting for more.
    std::vector<double> mean() const;

   private:
    friend class MatrixGame;
    // Of a fixed length, so that the compiler adds them several at a time.
    using Block = std::array<float, 8>;
    using Line = std::vector<Block>;

    void add(const std::vector<float>& gains, Player& other);
    void answer(const Player& other, double weight);

    std::vector<Line> losses_;  // What each choice gives to each of the other player's.
    std::vector<double> regrets_;
    std::vector<double> mix_;
    std::vector<double> totals_;
    Line earned_;
  };

  // Each takes the row player's payoff against every choice that the other player has so far.
  void add_row(const std::vector<float>& payoffs);
  void add_column(std::vector<float> payoffs);

  // Each player must have a choice.
  void play(int rounds);
  void forget();

  const Player& rows() const { return rows_; }
  const Player& columns() const { return columns_; }

 private:
  Player rows_;
  Player columns_;
  double round_ = 0;
};

}  // namespace leeward::solver
