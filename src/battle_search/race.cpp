#include "battle_search/race.hpp"

namespace leeward::battle_search {
namespace {

// In the sum of the scores, so it takes a wider lead on average over few playouts than over many. Finished battles
// differ far more by luck than forecasts do.
constexpr double clear_lead_in_forecasts = 0.08;
constexpr double clear_lead_in_battles = 0.6;
// No round is longer, which bounds the memory.
constexpr int most_in_a_round = 1 << 20;

struct Runner {
  std::size_t index = 0;
  double total = 0;
};

}  // namespace

std::size_t race(const State& view, std::span<const Candidate> candidates, const Course& course, Effort& effort) {
  std::vector<Runner> runners;
  runners.reserve(candidates.size());
  for (std::size_t index = 0; index < candidates.size(); ++index) runners.push_back({index});
  int rounds = 1;
  for (std::size_t rivals = candidates.size() - 1; rivals > 1; rivals = (rivals + 1) / 2) ++rounds;
  int samples = 0;
  int playouts = course.playouts;
  for (; rounds > 0; --rounds) {
    const auto field = static_cast<int>(runners.size());
    const int each = std::min(std::max(playouts / rounds / field, playouts >= field ? 1 : 0), most_in_a_round / field);
    std::vector<double> scores(static_cast<std::size_t>(each) * runners.size());
    const int done = effort.run(each * field, course.half_bounds, [&](int job) {
      const std::size_t index = runners[static_cast<std::size_t>(job % field)].index;
      const std::uint64_t luck = course.luck + static_cast<std::uint64_t>(samples + job / field);
      scores[static_cast<std::size_t>(job)] =
          score_of(play_on(view, candidates[index], course.half_bounds, luck), view.active);
    });
    // A sample counts only if every runner has had it.
    for (int job = 0; job < done / field * field; ++job)
      runners[static_cast<std::size_t>(job % field)].total += scores[static_cast<std::size_t>(job)];
    samples += done / field;
    playouts -= done;
    std::sort(runners.begin() + 1, runners.end(), [](const Runner& a, const Runner& b) {
      return a.total != b.total ? a.total > b.total : a.index < b.index;
    });
    runners.resize(1 + runners.size() / 2);
  }
  const double clear_lead =
      course.half_bounds < half_bounds_left(view) ? clear_lead_in_forecasts : clear_lead_in_battles;
  return runners.size() > 1 && runners[1].total > runners[0].total + clear_lead ? runners[1].index : 0;
}

}  // namespace leeward::battle_search
