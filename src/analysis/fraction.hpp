// Exact arithmetic for odds.
#pragma once

#include <cstdint>
#include <numeric>
#include <optional>
#include <stdexcept>

namespace leeward::analysis {

// Always in lowest terms. Its operators throw std::overflow_error; Figure's do not.
struct Fraction {
  std::uint64_t numerator = 0;
  std::uint64_t denominator = 1;

  static Fraction of(std::uint64_t numerator, std::uint64_t denominator) {
    const std::uint64_t common = std::gcd(numerator, denominator);
    return {numerator / common, denominator / common};
  }

  // These give nothing if 64 bits are too few.
  static std::optional<Fraction> product(Fraction a, Fraction b) {
    const Fraction one = of(a.numerator, b.denominator);
    const Fraction other = of(b.numerator, a.denominator);
    Fraction result;
    if (__builtin_mul_overflow(one.numerator, other.numerator, &result.numerator) ||
        __builtin_mul_overflow(one.denominator, other.denominator, &result.denominator)) {
      return std::nullopt;
    }
    return result;
  }

  static std::optional<Fraction> sum(Fraction a, Fraction b) {
    const Fraction scale = of(a.denominator, b.denominator);
    if (__builtin_mul_overflow(a.numerator, scale.denominator, &a.numerator) ||
        __builtin_mul_overflow(b.numerator, scale.numerator, &b.numerator) ||
        __builtin_add_overflow(a.numerator, b.numerator, &a.numerator) ||
        __builtin_mul_overflow(a.denominator, scale.denominator, &a.denominator)) {
      return std::nullopt;
    }
    return of(a.numerator, a.denominator);
  }

  double value() const { return static_cast<double>(numerator) / static_cast<double>(denominator); }

  friend bool operator==(Fraction, Fraction) = default;
  friend Fraction operator*(Fraction a, Fraction b) { return fitting(product(a, b)); }
  friend Fraction operator+(Fraction a, Fraction b) { return fitting(sum(a, b)); }
  Fraction& operator+=(Fraction other) { return *this = *this + other; }

 private:
  static Fraction fitting(std::optional<Fraction> result) {
    if (!result) throw std::overflow_error("these odds are too fine for an exact fraction");
    return *result;
  }
};

// A chance or a mean. It is a fraction for as long as one fits, and after that goes on in floating point.
class Figure {
 public:
  Figure() = default;
  Figure(Fraction exact) : exact_(exact), value_(exact.value()) {}  // NOLINT(*-explicit-*): nothing is lost.

  double value() const { return value_; }
  const std::optional<Fraction>& exact() const { return exact_; }

  friend Figure operator*(const Figure& a, const Figure& b) {
    if (a.exact_ == Fraction{} || b.exact_ == Fraction{}) return {};
    return {a.exact_ && b.exact_ ? Fraction::product(*a.exact_, *b.exact_) : std::nullopt, a.value_ * b.value_};
  }

  friend Figure operator+(const Figure& a, const Figure& b) {
    return {a.exact_ && b.exact_ ? Fraction::sum(*a.exact_, *b.exact_) : std::nullopt, a.value_ + b.value_};
  }

  Figure& operator+=(const Figure& other) { return *this = *this + other; }

 private:
  Figure(std::optional<Fraction> exact, double rounded) : exact_(exact), value_(exact ? exact->value() : rounded) {}

  std::optional<Fraction> exact_ = Fraction{};
  double value_ = 0;
};

}  // namespace leeward::analysis
