#include "tournament/ratings.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace leeward::tournament {
namespace {

using Vector = std::vector<double>;
using Matrix = std::vector<Vector>;

// Each meeting is given one more pair, half won and half lost, so that a clean sweep has a finite rating and a margin.
struct Evidence {
  explicit Evidence(const Score& score)
      : games(static_cast<double>(score.games()) + 2),
        wins(static_cast<double>(score.wins()) + 1),
        variance(4 * (static_cast<double>(score.won_both) + 0.5) + static_cast<double>(score.split()) -
                 2 * wins * wins / games) {}

  double games;
  double wins;
  double variance;  // Of the wins, from how they fell in pairs.
};

// Gauss-Jordan. The matrix is positive definite, so it needs no pivoting.
Vector solved(Matrix matrix, Vector right) {
  for (std::size_t pivot = 0; pivot < right.size(); ++pivot) {
    for (std::size_t row = 0; row < right.size(); ++row) {
      if (row == pivot) continue;
      const double factor = matrix[row][pivot] / matrix[pivot][pivot];
      for (std::size_t column = pivot; column < right.size(); ++column)
        matrix[row][column] -= factor * matrix[pivot][column];
      right[row] -= factor * right[pivot];
    }
  }
  for (std::size_t row = 0; row < right.size(); ++row) right[row] /= matrix[row][row];
  return right;
}

// Of the log-likelihood, at some strengths.
struct Shape {
  Vector slope;
  Matrix curvature;  // With 1 added throughout, which holds the mean strength at 0.
};

Shape shape_at(const Vector& strengths, const std::vector<Meeting>& meetings) {
  Shape shape{Vector(strengths.size()), Matrix(strengths.size(), Vector(strengths.size(), 1))};
  for (const Meeting& meeting : meetings) {
    const Evidence evidence(meeting.total());
    const double chance = 1 / (1 + std::exp(strengths[meeting.second] - strengths[meeting.first]));
    const double surprise = evidence.wins - evidence.games * chance;
    const double weight = evidence.games * chance * (1 - chance);
    shape.slope[meeting.first] += surprise;
    shape.slope[meeting.second] -= surprise;
    shape.curvature[meeting.first][meeting.first] += weight;
    shape.curvature[meeting.second][meeting.second] += weight;
    shape.curvature[meeting.first][meeting.second] -= weight;
    shape.curvature[meeting.second][meeting.first] -= weight;
  }
  return shape;
}

// Newton's method, in steps too short to overshoot.
Vector likeliest_strengths(std::size_t entrants, const std::vector<Meeting>& meetings) {
  Vector strengths(entrants);
  for (int round = 0; round < 1000; ++round) {
    const Shape shape = shape_at(strengths, meetings);
    const Vector step = solved(shape.curvature, shape.slope);
    double longest = 0;
    for (const double part : step) longest = std::max(longest, std::abs(part));
    if (longest < 1e-9) break;
    for (std::size_t each = 0; each < entrants; ++each) strengths[each] += step[each] / std::max(1.0, 4 * longest);
  }
  return strengths;
}

}  // namespace

Score Meeting::total() const {
  Score sum;
  for (const Score& score : by_ground) sum += score;
  return sum;
}

std::vector<Rating> ratings(std::size_t entrants, const std::vector<Meeting>& meetings) {
  constexpr double elo_scale = 400 / std::numbers::ln10;
  const Vector strengths = likeliest_strengths(entrants, meetings);
  const Matrix curvature = shape_at(strengths, meetings).curvature;
  Vector variances(entrants);
  for (const Meeting& meeting : meetings) {
    Vector one_more_win(entrants);
    one_more_win[meeting.first] = 1;
    one_more_win[meeting.second] = -1;
    const Vector shift = solved(curvature, one_more_win);
    const double variance = Evidence(meeting.total()).variance;
    for (std::size_t each = 0; each < entrants; ++each) variances[each] += variance * shift[each] * shift[each];
  }
  std::vector<Rating> fitted;
  fitted.reserve(entrants);
  for (std::size_t each = 0; each < entrants; ++each) {
    fitted.push_back({elo_scale * strengths[each], elo_scale * z_of_95_percent * std::sqrt(variances[each])});
  }
  return fitted;
}

}  // namespace leeward::tournament
