#include "battle_search/search.hpp"

#include "battle_search/drill.hpp"
#include "battle_search/explain.hpp"
#include "battle_search/race.hpp"
#include "battle_search/schemes.hpp"

namespace leeward::battle_search {
namespace {

constexpr int most_candidates = 24;
constexpr int fewest_in_a_race = 4;
// So many short playouts show what a time will buy.
constexpr int playouts_for_the_pace = 8;
// With more playouts than this there is a second race, among the winner's variations, and with each fourfold more
// another.
constexpr int playouts_for_one_race = 200;
// A short playout is cheap and has little luck in it, but ends in a rough guess. So it looks two bounds ahead, and a
// bound further for each doubling of this many playouts that it can then afford.
constexpr int shortest_playout = 4;
constexpr int playouts_before_looking_further = 1600;
// A hint spends one part in so many on whole battles, for its outlook.
constexpr int parts_for_the_outlook = 5;

bool same_orders(const Orders& a, const Orders& b) {
  return std::equal(a.begin(), a.end(), b.begin(), b.end(), [](const battle::Step& one, const battle::Step& other) {
    const auto* first = std::get_if<battle::Moves>(&one);
    const auto* second = std::get_if<battle::Moves>(&other);
    return first != nullptr && second != nullptr ? first->list == second->list : one.index() == other.index();
  });
}

class Search {
 public:
  Search(const State& view, Generator& generator, const Budget& budget)
      : view_(view), luck_(std::uint64_t{generator.below(1U << 31U)} << 32U), effort_(budget, *view.scenario) {}

  Candidate best() {
    Candidate best = candidate_for(defending_ ? defences(view_)[0] : Scheme());
    if (!effort_.knows_its_pace()) race(view_, {&best, 1}, {playouts_for_the_pace, length_for(0), luck_}, effort_);
    const int length = length_for(effort_.half_bounds_left());
    int races = 1;
    for (int playouts = effort_.half_bounds_left() / length; playouts > playouts_for_one_race && !defending_;
         playouts /= 4)
      ++races;
    for (; races > 0; --races) {
      const int playouts = effort_.half_bounds_left() / length / races;
      if (playouts < fewest_in_a_race) break;
      std::vector<Candidate> field = field_round(best, playouts);
      if (field.size() == 1) break;
      const Course course{playouts, length, luck_ + static_cast<std::uint64_t>(effort_.playouts_made())};
      best = std::move(field[race(view_, field, course, effort_)]);
    }
    return best;
  }

  int playouts() const { return effort_.playouts_made(); }

 private:
  Candidate candidate_for(const Scheme& scheme) const {
    Generator whim(luck_, Stream::Opponent, 0);
    return {scheme, play_by(scheme, view_, whim)};
  }

  // In half-bounds, up to a move of its own. A deployment needs longer to show its worth.
  int length_for(int half_bounds) const {
    const int to_the_end = std::max(1, half_bounds_left(view_));
    int length = shortest_playout;
    if (view_.stage == Stage::Deploy) length = 2 * length + (view_.active == view_.scenario->attacker ? 0 : 1);
    for (int playouts = playouts_before_looking_further; length < to_the_end && half_bounds / length > playouts;
         playouts *= 2)
      length += 2;
    return std::min(length, to_the_end);
  }

  // The best so far, and as many others as there are playouts to tell apart. No two give the same orders.
  std::vector<Candidate> field_round(const Candidate& best, int playouts) const {
    const std::vector<Scheme> schemes = defending_ ? defences(view_) : variations(view_, best.scheme);
    const auto wanted = static_cast<std::size_t>(std::min(static_cast<int>(std::sqrt(playouts)), most_candidates));
    std::vector<Candidate> field{best};
    for (std::size_t next = 0;
         next < std::min(schemes.size(), 3 * wanted) && field.size() < wanted && !effort_.must_stop(); ++next) {
      Candidate candidate = candidate_for(schemes[next]);
      const auto same = [&](const Candidate& other) { return same_orders(candidate.orders, other.orders); };
      if (std::none_of(field.begin(), field.end(), same)) field.push_back(std::move(candidate));
    }
    return field;
  }

  const State& view_;
  std::uint64_t luck_;
  Effort effort_;
  bool defending_ = view_.stage == Stage::Deploy && !battle_ai::is_losing(view_);
};

// With fresh luck, since the luck that made it the winner would flatter it.
void add_outlook(Hint& hint, const State& view, const Candidate& chosen, Generator& generator, const Budget& budget) {
  constexpr int batch = 64;
  constexpr int most_trials = 1000;
  const std::uint64_t luck = std::uint64_t{generator.below(1U << 31U)} << 32U;
  const int length = std::max(1, half_bounds_left(view));
  Effort effort(budget, *view.scenario);
  std::atomic<int> wins = 0;
  while (effort.playouts_made() < most_trials) {
    const int first = effort.playouts_made();
    const int affordable = effort.knows_its_pace() ? effort.half_bounds_left() / length : batch;
    const int done = effort.run(std::min({affordable, batch, most_trials - first}), length, [&](int trial) {
      const State end = play_on(view, chosen, length, luck + static_cast<std::uint64_t>(first + trial));
      if (end.winner() == side_of(view.to_act())) ++wins;
    });
    if (done == 0) break;
  }
  hint.reason.trials = effort.playouts_made();
  hint.reason.wins = wins;
  hint.playouts += effort.playouts_made();
}

}  // namespace

bool takes_thought(const State& view) {
  return view.stage == Stage::Deploy || (view.stage == Stage::Move && !has_begun_to_move(view));
}

Orders choose(const State& view, Generator& generator, const Budget& budget) {
  return takes_thought(view) ? Search(view, generator, budget).best().orders : play_by({}, view, generator);
}

Hint hint(const State& view, Generator& generator, const Budget& budget) {
  Budget for_outlook = budget;
  for_outlook.time /= parts_for_the_outlook;
  for_outlook.playouts /= parts_for_the_outlook;
  if (budget.playouts > 0) for_outlook.time = {};
  Budget for_orders = budget;
  for_orders.time -= for_outlook.time;
  for_orders.playouts -= for_outlook.playouts;

  Candidate chosen;
  int playouts = 0;
  if (view.stage == Stage::Deploy || view.stage == Stage::Move) {
    Search search(view, generator, for_orders);
    chosen = search.best();
    playouts = search.playouts();
  } else {
    chosen.orders = play_by({}, view, generator);
  }
  Hint made{chosen.orders, explain(view, chosen), playouts};
  add_outlook(made, view, chosen, generator, for_outlook);
  return made;
}

}  // namespace leeward::battle_search
