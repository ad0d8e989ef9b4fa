#include "tournament/tournament.hpp"

#include <fmt/format.h>

#include <optional>
#include <utility>

#include "core/bad_input.hpp"
#include "text/names.hpp"
#include "text/prose.hpp"
#include "tournament/umpire.hpp"

namespace leeward::tournament {
namespace {

void check(const Tournament& tournament) {
  const std::vector<Entrant>& entrants = tournament.entrants;
  if (entrants.size() < 2 || entrants.size() > Tournament::most_entrants) {
    throw BadInput(fmt::format("a tournament takes from 2 to {} entrants, as in: leeward tournament best steady",
                               Tournament::most_entrants));
  }
  for (std::size_t later = 1; later < entrants.size(); ++later) {
    for (std::size_t earlier = 0; earlier < later; ++earlier) {
      if (!text::same_name(entrants[earlier].name, entrants[later].name)) continue;
      throw BadInput(fmt::format("{} is entered twice", text::in_quotes(entrants[later].name)));
    }
  }
  if (tournament.games() > Tournament::most_games) {
    throw BadInput(
        fmt::format("that would be {} games in all, and the limit is {}", tournament.games(), Tournament::most_games));
  }
}

// Round by round, so that a tournament that is stopped has treated all alike. Games 2n and 2n + 1 are a pair.
class Schedule {
 public:
  explicit Schedule(const Tournament& tournament) {
    for (std::size_t first = 0; first < tournament.entrants.size(); ++first) {
      for (std::size_t second = first + 1; second < tournament.entrants.size(); ++second) {
        meetings.push_back({first, second, std::vector<Score>(tournament.grounds.size())});
      }
    }
    for (std::size_t ground = 0; ground < tournament.grounds.size(); ++ground) {
      for (std::size_t each = 0; each < tournament.grounds[ground].scenarios(); ++each)
        scenarios_.emplace_back(ground, each);
    }
  }

  std::size_t meeting_of(std::uint64_t game) const { return game / 2 % meetings.size(); }

  Fixture fixture(std::uint64_t game) const {
    const Meeting& meeting = meetings[meeting_of(game)];
    const std::uint64_t sitting = game / 2 / meetings.size();
    const auto& [ground, scenario] = scenarios_[sitting % scenarios_.size()];
    Fixture due{ground, scenario, sitting / scenarios_.size(), {meeting.first, meeting.second}};
    if (game % 2 == 1) std::swap(due.entrants.french, due.entrants.british);
    return due;
  }

  std::vector<Meeting> meetings;

 private:
  std::vector<std::pair<std::size_t, std::size_t>> scenarios_;
};

}  // namespace

std::uint64_t Tournament::games() const {
  std::uint64_t scenarios = 0;
  for (const Ground& ground : grounds) scenarios += ground.scenarios();
  return entrants.size() * (entrants.size() - 1) * scenarios * pairs;
}

Results hold(const Tournament& tournament, unsigned threads, const simulation::Progress& progress) {
  check(tournament);
  const Schedule schedule(tournament);
  // Each has one writer, and is read only when all have finished.
  std::vector<std::optional<Side>> winners(tournament.games());
  const auto play = [&schedule, &winners, umpire = Umpire(tournament)](std::uint64_t game,
                                                                       simulation::Tally& /*unused*/) mutable {
    winners[game] = umpire.winner_of(schedule.fixture(game));
  };
  simulation::run(play, {0, winners.size()}, threads, progress);

  Results results{schedule.meetings, {}};
  for (std::uint64_t game = 0; game < winners.size(); game += 2) {
    if (!winners[game] || !winners[game + 1]) continue;
    Score& score = results.meetings[schedule.meeting_of(game)].by_ground[schedule.fixture(game).ground];
    score.count({winners[game] == Side::French, winners[game + 1] == Side::British});
    results.games += 2;
  }
  results.ratings = ratings(tournament.entrants.size(), results.meetings);
  return results;
}

}  // namespace leeward::tournament
