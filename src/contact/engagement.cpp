#include "contact/engagement.hpp"

#include <fmt/format.h>

#include "battle_ai/playout.hpp"
#include "battle_scenario/layers.hpp"
#include "battle_scenario/write_toml.hpp"
#include "contact/armies.hpp"
#include "contact/script.hpp"
#include "contact/shares.hpp"
#include "text/unicode.hpp"

namespace leeward::contact {
namespace {

constexpr int points_for_a_hit_given = 2;
constexpr int points_for_a_hit_taken = 1;
constexpr int points_for_a_unit = 5;

constexpr std::size_t battles_for_the_terms = 200;
constexpr std::size_t battles_between_looks = 10;
// How far outside its window the key place may be held, beyond what luck explains.
constexpr double slack = 0.02;

// One rung of the ladder, and what steady players have made of it.
class Rehearsal {
 public:
  Rehearsal(const Situation& situation, const Site& site, int rung, std::uint64_t variety)
      : scenario_(write_scenario(situation, site, rung, variety)),
        compiled_(battle_scenario::compile(setup_of(scenario_))),
        terms_{site.key().name, points_for_a_hit_given, points_for_a_hit_taken, points_for_a_unit, {Clause{}}},
        lots_(variety, Draw::Rehearsal) {}

  // Stops early once the rung is plainly wrong. Returns by how much France does too well, or (below 0) too ill.
  double try_against(const Window& window) {
    while (battles_.size() < battles_for_the_terms) {
      play(battles_between_looks);
      if (const double miss = miss_of(held_, window.least, window.most); miss != 0) return miss;
      if (compiled_.attacker != Side::French) continue;
      if (const double miss = miss_of(scoring_, window.least_scoring, 1); miss != 0) return miss;
    }
    return 0;
  }

  Engagement finish(const std::vector<Share>& shares) && {
    play(battles_for_the_terms - battles_.size());
    terms_.clauses = fit_clauses(shares, std::move(battles_), compiled_.attacker == Side::French);
    return {std::move(scenario_), std::move(terms_)};
  }

 private:
  // Nothing, while luck may explain it. Less is put down to luck as the battles that the terms rest on run out.
  double miss_of(int count, double least, double most) const {
    const auto played = static_cast<double>(battles_.size());
    const double nearest = std::clamp(count / played, least, most);
    const double miss = count / played - nearest;
    const double luck = std::sqrt(nearest * (1 - nearest) / played) * 2 * (1 - played / battles_for_the_terms);
    return std::abs(miss) > slack + luck ? miss : 0;
  }

  void play(std::size_t count) {
    const battle::State start(compiled_);
    for (std::size_t game = 0; game < count; ++game) {
      const battle::State end =
          battle_ai::play_out(start, {battle_ai::play_steadily, battle_ai::play_steadily}, lots_.seed());
      battles_.push_back(standing_of(terms_, end));
      if (battles_.back().holds_key) ++held_;
      if (battles_.back().holds_key || battles_.back().points > 0) ++scoring_;
    }
  }

  Json scenario_;
  battle::Scenario compiled_;
  Terms terms_;
  Lots lots_;
  std::vector<Standing> battles_;
  int held_ = 0;
  int scoring_ = 0;
};

// Only a place to start the search from: a poor guess costs time, and nothing else.
int likely_rung(const Situation& situation, const Window& window) {
  const double held = (window.least + window.most) / 2;
  const double french_stands = french_battalions(situation) * (situation.kind == Kind::Defence ? 4.7 : 4.0);
  return rung_with(french_stands * (1.8 - 1.55 * held));
}

// Steps along the ladder, further each time, until it has overshot, and then halves the gap.
Rehearsal balance(const Situation& situation, const Window& window, std::uint64_t variety) {
  const Site site = survey(situation, variety);
  int lowest = 0;
  int highest = highest_rung;
  int rung = likely_rung(situation, window);
  Rehearsal best(situation, site, rung, variety);
  double miss = best.try_against(window);
  double least_miss = std::abs(miss);
  for (int stride = 1; miss != 0; stride *= 2) {
    if (miss > 0) lowest = rung + 1;
    if (miss < 0) highest = rung - 1;
    if (lowest > highest) break;
    const int middle = (lowest + highest) / 2;
    rung = miss > 0 ? std::min(rung + stride, middle) : std::max(rung - stride, middle);
    Rehearsal next(situation, site, rung, variety);
    miss = next.try_against(window);
    if (std::abs(miss) > least_miss) continue;
    least_miss = std::abs(miss);
    best = std::move(next);
  }
  return best;
}

// So that the file is enough to fight it on a real table.
std::string terms_as_a_note(const Situation& situation, const Terms& terms) {
  std::string note = scoring_of(terms) + " In the campaign, the first of these that France meets is the result.";
  for (std::size_t clause = 0; clause < terms.clauses.size(); ++clause)
    note += fmt::format("\n{}: {}.", condition_of(terms, clause), outcome_of(situation, terms.clauses[clause].score));
  return note;
}

}  // namespace

Engagement draw_up(const Situation& situation, std::uint64_t variety) {
  const std::vector<Share> shares = shares_of(situation);
  Engagement engagement = balance(situation, window_of(shares), variety).finish(shares);
  Json& briefing = engagement.scenario["french"]["briefing"];
  briefing = fmt::format("{}\n{}", briefing.get<std::string>(), terms_as_a_note(situation, engagement.terms));
  return engagement;
}

battle_scenario::Setup setup_of(const Json& scenario) {
  static const document::Node rules =
      battle_scenario::flatten_ruleset(battle_scenario::shelf.file(layering::FileKind::Ruleset, "standard"));
  return {battle_scenario::flatten_scenario(document::from_json(scenario, "the battle")), rules};
}

std::string scenario_text(const Json& scenario) { return battle_scenario::write_toml(scenario); }

std::string file_name_of(const Json& scenario) {
  std::string name;
  for (const char letter : text::without_case_or_accents(scenario.value("title", ""))) {
    if ((letter >= 'a' && letter <= 'z') || (letter >= '0' && letter <= '9')) {
      name += letter;
    } else if (letter != '\'' && !name.empty() && name.back() != '-') {
      name += '-';
    }
  }
  if (name.ends_with('-')) name.pop_back();
  return (name.empty() ? "battle" : name) + ".toml";
}

}  // namespace leeward::contact
