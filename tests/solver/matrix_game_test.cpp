#include "solver/matrix_game.hpp"

#include <gmock/gmock.h>

namespace leeward::solver::test {
namespace {

using testing::DoubleNear;
using testing::Pointwise;

TEST(MatrixGame, FindsTheMixesOfAnUnevenGuessingGame) {
  MatrixGame game;
  game.add_column({});
  game.add_column({});
  game.add_row({0, 3});
  game.add_row({1, 0});
  game.play(500);
  EXPECT_THAT(game.rows().mean(), Pointwise(DoubleNear(1e-4), {0.25, 0.75}));
  EXPECT_THAT(game.columns().mean(), Pointwise(DoubleNear(1e-4), {0.75, 0.25}));
}

// A raider gains 1 unless the guard is at the same place, so both use every place alike.
TEST(MatrixGame, TakesUpChoicesThatAreAddedWhileItIsSolved) {
  constexpr std::size_t places = 19;
  MatrixGame game;
  for (std::size_t place = 0; place < places; ++place) {
    std::vector<float> payoffs(place, 1);
    game.add_row(payoffs);
    payoffs.push_back(0);
    game.add_column(payoffs);
    game.play(3);
  }
  game.forget();
  game.play(1'000);
  EXPECT_THAT(game.rows().mean(), testing::Each(DoubleNear(1.0 / places, 1e-3)));
  EXPECT_THAT(game.columns().mean(), testing::Each(DoubleNear(1.0 / places, 1e-3)));
}

}  // namespace
}  // namespace leeward::solver::test
