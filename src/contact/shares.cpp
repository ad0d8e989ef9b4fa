#include "contact/shares.hpp"

#include <algorithm>
#include <cmath>
#include <tuple>

namespace leeward::contact {
namespace {

using campaign::Result;

// A row that the die cannot give is kept within reach of unusual play.
constexpr double sliver = 0.02;
// Of all battles, the most in which France may hold the key place and yet not be given it.
constexpr double most_hollow_victories = 0.2;
// The least by which a row that the die cannot give asks more than the next.
constexpr int step_beyond_the_die = 5;

enum class Merit : std::uint8_t { Ruin, Reverse, Draw, Victory };

Merit merit_of(Result result) {
  switch (result) {
    case Result::Taken:
    case Result::Holds:
    case Result::EnemyDispersed: return Merit::Victory;
    case Result::Burned:
    case Result::EnemyAvoided:
    case Result::ForcedOut: return Merit::Draw;
    case Result::Repulsed: return Merit::Reverse;
    default: return Merit::Ruin;
  }
}

// A house rule may put the rows in any order.
std::vector<Stake> best_first(std::vector<Stake> stakes) {
  const auto worth = [](const Stake& stake) {
    return std::tuple(merit_of(stake.row.result), stake.row.momentum, stake.row.units, stake.score);
  };
  std::sort(stakes.begin(), stakes.end(), [&](const Stake& a, const Stake& b) { return worth(a) > worth(b); });
  return stakes;
}

void keep_within_reach(std::vector<Share>& shares) {
  double margin = sliver;
  for (std::size_t index = shares.size() - 1; index-- > 0;) {
    if (shares[index].at_best > 0) continue;
    shares[index].at_best = margin;
    margin /= 2;
  }
  for (Share& share : shares) share.at_best = std::min(share.at_best, 1 - sliver);
}

double count_met(const Clause& clause, const std::vector<Standing>& battles) {
  const auto meets = [&](const Standing& battle) { return clause.is_met(battle.holds_key, battle.points); };
  return static_cast<double>(std::count_if(battles.begin(), battles.end(), meets));
}

// The lowest threshold from `lowest` up that lets in nearest to `wanted` of the battles.
int threshold_for(Clause clause, const std::vector<Standing>& battles, double wanted, int lowest, int highest) {
  int best = lowest;
  double least_miss = 0;
  for (int points = lowest; points <= highest; ++points) {
    clause.least_points = points;
    const double miss = std::abs(count_met(clause, battles) - wanted);
    if (points > lowest && miss >= least_miss) continue;
    best = points;
    least_miss = miss;
  }
  return best;
}

// No row may be hidden behind a better one that asks no more.
void spread(std::vector<Clause>& clauses, const std::vector<Share>& shares) {
  for (std::size_t index = clauses.size() - 1; index-- > 1;) {
    Clause& better = clauses[index - 1];
    const Clause& worse = clauses[index];
    if ((better.key == Key::Needed) != (worse.key == Key::Needed) || !better.least_points || !worse.least_points)
      continue;
    const int step = shares[index - 1].at_best <= sliver ? step_beyond_the_die : 1;
    better.least_points = std::max(*better.least_points, *worse.least_points + step);
  }
}

}  // namespace

std::vector<Share> shares_of(const Situation& situation) {
  if (situation.kind == Kind::Beach)
    return {{{saved_on_the_beach, Key::Needed}, chance_on_the_beach}, {{taken_on_the_beach}, 1}};
  std::vector<Share> shares;
  int faces = 0;
  for (const Stake& stake : best_first(situation.stakes)) {
    const Merit merit = merit_of(stake.row.result);
    Key key = merit == Merit::Victory ? Key::Needed : Key::Ignored;
    const bool next_best = shares.empty() || shares.back().clause.key == Key::Needed;
    if (next_best && merit != Merit::Victory && merit != Merit::Ruin) key = Key::Enough;
    faces += stake.faces;
    shares.push_back(
        {{stake.score, key}, static_cast<double>(faces) / campaign::die_faces, faces == campaign::die_faces});
  }
  shares.back().clause.key = Key::Ignored;
  keep_within_reach(shares);
  return shares;
}

Window window_of(const std::vector<Share>& shares) {
  Window window;
  for (const Share& share : shares) {
    if (share.clause.key == Key::Needed) window.least = share.at_best;
    if (share.clause.key == Key::Enough) window.most = share.at_best;
    if (share.clause.key != Key::Needed && &share != &shares.back()) window.least_scoring = share.at_best;
  }
  window.most = std::min(window.most, window.least + most_hollow_victories);
  return window;
}

std::vector<Clause> fit_clauses(const std::vector<Share>& shares, std::vector<Standing> battles, bool france_attacks) {
  const auto played = static_cast<double>(battles.size());
  std::sort(battles.begin(), battles.end(), [](const Standing& a, const Standing& b) { return a.points < b.points; });
  const int fewest = battles.front().points;
  const int most = battles.back().points;
  // Where the die is safe, only a fiasco does worse: each row asks half as much as the last.
  int forgiven = battles[battles.size() / 2].points / 2;

  std::vector<Clause> clauses;
  for (std::size_t index = 0; index + 1 < shares.size(); ++index) {
    Clause clause = shares[index].clause;
    // A better row may already have taken every battle in which the key was held.
    if (clause.key == Key::Enough && !clauses.empty() && !clauses.back().least_points) clause.key = Key::Ignored;
    const double wanted = shares[index].at_best * played - (played - static_cast<double>(battles.size()));
    const bool victory = clause.key == Key::Needed;
    int points = threshold_for(clause, battles, wanted, fewest, most + 1);
    if (shares[index].certain && !victory) points = std::min(points, forgiven /= 2);
    // An attacker who never stirs scores nothing, and that must not save him.
    if (france_attacks && !victory) points = std::max(points, 1);
    // The plainest victory asks for no points, unless that would let in too many.
    const bool plainest = victory && shares[index + 1].clause.key != Key::Needed;
    if (!plainest || count_met(clause, battles) > wanted + sliver * played) clause.least_points = points;
    std::erase_if(battles, [&](const Standing& battle) { return clause.is_met(battle.holds_key, battle.points); });
    clauses.push_back(clause);
  }
  clauses.push_back(shares.back().clause);
  spread(clauses, shares);
  return clauses;
}

}  // namespace leeward::contact
