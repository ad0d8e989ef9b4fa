#include <gtest/gtest.h>

#include <cmath>

#include "core/generator.hpp"
#include "tournament/ratings.hpp"

namespace leeward::tournament {
namespace {

Score pairs_of(std::uint64_t won, std::uint64_t split, std::uint64_t lost) {
  return {won + split + lost, won, {won + split, won}};
}

Score drawn_by_lot(Generator& lots, int pairs, std::uint32_t wins_both, std::uint32_t loses_both) {
  Score score;
  for (int pair = 0; pair < pairs; ++pair) {
    const std::uint32_t percent = lots.below(100);
    score.count({percent < 100 - loses_both, percent < wins_both});
  }
  return score;
}

TEST(PairedInterval, IsWilsonsForThePairsWhenNoneIsSplit) {
  for (const std::uint64_t won : {0, 3, 17, 20}) {
    const simulation::Interval interval = paired_interval(pairs_of(won, 0, 20 - won));
    const simulation::Interval wilson = simulation::confidence_interval(won, 20);
    EXPECT_NEAR(interval.low, wilson.low, 1e-7);
    EXPECT_NEAR(interval.high, wilson.high, 1e-7);
  }
}

TEST(PairedInterval, NarrowsWhenTheSideDecidesMostPairs) {
  const simulation::Interval paired = paired_interval(pairs_of(10, 90, 0));
  const simulation::Interval unpaired = simulation::confidence_interval(110, 200);
  EXPECT_GT(paired.low, 0.5);
  EXPECT_LT(unpaired.low, 0.5);
}

TEST(PairedInterval, HoldsTheTrueRateNineteenTimesInTwenty) {
  Generator lots(1, Stream::Dice, 0);
  for (const BySide<std::uint32_t> both : {BySide<std::uint32_t>{55, 5}, {10, 10}, {45, 45}}) {
    const double truth = (100.0 + both.french - both.british) / 200;
    int held = 0;
    for (int trial = 0; trial < 2000; ++trial) {
      const simulation::Interval interval = paired_interval(drawn_by_lot(lots, 60, both.french, both.british));
      held += interval.low <= truth && truth <= interval.high ? 1 : 0;
    }
    EXPECT_NEAR(held / 2000.0, 0.95, 0.02);
  }
}

TEST(EloRatings, PutOddsOfTenToOneFourHundredApart) {
  const std::vector<Rating> fitted = ratings(3, {{0, 1, {pairs_of(100'000, 0, 10'000)}},
                                                 {1, 2, {pairs_of(100'000, 0, 10'000)}},
                                                 {0, 2, {pairs_of(100'000, 0, 1'000)}}});
  EXPECT_NEAR(fitted[0].elo, 400, 0.1);
  EXPECT_NEAR(fitted[1].elo, 0, 0.1);
  EXPECT_NEAR(fitted[2].elo, -400, 0.1);
}

TEST(EloRatings, StayFiniteAfterACleanSweepOrNoGames) {
  const Rating sweeper = ratings(2, {{0, 1, {pairs_of(5'000'000, 0, 0)}}}).front();
  EXPECT_NEAR(sweeper.elo, 200 * std::log10(10'000'001), 0.1);
  const Rating idle = ratings(2, {{0, 1, {Score()}}}).front();
  EXPECT_EQ(idle.elo, 0);
  EXPECT_GT(idle.margin, 300);
}

TEST(EloRatings, LieWithinTheirMarginsNineteenTimesInTwenty) {
  Generator lots(2, Stream::Dice, 0);
  const double truth = 200 * std::log10(0.7 / 0.3);
  int held = 0;
  for (int trial = 0; trial < 1000; ++trial) {
    const Rating rating = ratings(2, {{0, 1, {drawn_by_lot(lots, 100, 45, 5)}}}).front();
    held += std::abs(rating.elo - truth) <= rating.margin ? 1 : 0;
  }
  EXPECT_NEAR(held / 1000.0, 0.95, 0.025);
}

}  // namespace
}  // namespace leeward::tournament
