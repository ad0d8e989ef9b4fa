#include "analysis/fraction.hpp"

#include <gtest/gtest.h>

#include <cmath>

namespace leeward::analysis::test {
namespace {

Figure power_of(Fraction base, int exponent) {
  Figure product = Fraction{1, 1};
  for (int factor = 0; factor < exponent; ++factor) product = product * base;
  return product;
}

TEST(Fractions, StayInLowestTerms) {
  EXPECT_EQ(Fraction::of(1, 6) + Fraction::of(1, 3), (Fraction{1, 2}));
  EXPECT_EQ(Fraction::of(4, 9) * Fraction::of(3, 8), (Fraction{1, 6}));
  EXPECT_EQ(Fraction() * Fraction::of(3, 8), Fraction());
}

TEST(Fractions, CancelBeforeTheyMultiply) {
  constexpr std::uint64_t large = std::uint64_t{1} << 62U;
  EXPECT_EQ((Fraction{large, 7} * Fraction{35, large}), (Fraction{5, 1}));
  EXPECT_THROW((Fraction{1, large} * Fraction{1, 5}), std::overflow_error);
  EXPECT_THROW((Fraction{1, large} + Fraction{1, 5}), std::overflow_error);
}

TEST(Fractions, AFigureGoesOnInFloatingPointOnceItOutgrowsAFraction) {
  EXPECT_EQ(power_of({1, 10}, 19).exact(), (Fraction{1, 10'000'000'000'000'000'000U}));
  const Figure tiny = power_of({7, 10}, 30);
  EXPECT_FALSE((tiny + Fraction{1, 2}).exact());
  EXPECT_NEAR((tiny + Fraction{1, 2}).value(), 0.5 + std::pow(0.7, 30), 1e-15);
  EXPECT_EQ((tiny * Fraction()).exact(), Fraction());
}

}  // namespace
}  // namespace leeward::analysis::test
