#include <fmt/format.h>

#include <algorithm>

#include "campaign/keys.hpp"
#include "contact/engagement.hpp"
#include "contact/lore.hpp"
#include "narration/phrase_book.hpp"
#include "text/prose.hpp"

namespace leeward::contact {
namespace {

std::string figure(int number) { return number < 0 ? text::with_sign(number) : std::to_string(number); }

std::string troops_of(const std::string& grade) {
  if (grade == "line" || grade == "elite") return "regulars";
  return grade == "militia" || grade == "yeomanry" ? grade : grade + "s";
}

}  // namespace

std::string condition_of(const Terms& terms, std::size_t clause) {
  const Clause& asked = terms.clauses[clause];
  if (clause + 1 == terms.clauses.size()) return clause == 0 ? "Whatever happens" : "Anything less";
  if (!asked.least_points) return asked.key == Key::Needed ? "Hold " + terms.key_place : "Anything less";
  const std::string points = figure(*asked.least_points) + " or more";
  if (asked.key == Key::Ignored) return "Score " + points;
  return fmt::format("Hold {}{} score {}", terms.key_place, asked.key == Key::Needed ? " and" : ", or", points);
}

std::string result_of(Kind kind, const campaign::Row& row) {
  if (kind == Kind::Beach) return phrases_for(kind).at(row.result == campaign::Result::Captured ? "taken" : "saved");
  const bool stormed = row.result == campaign::Result::Taken && row.momentum > 0;
  return narration::words_for(roll_of(kind)).at(stormed ? "stormed" : campaign::key_of(row.result));
}

std::string outcome_of(const Situation& situation, int score) {
  const campaign::Row& row = situation.stakes[row_of(situation.stakes, score)].row;
  std::string words = result_of(situation.kind, row);
  if (const int units = situation.regulars + situation.irregulars == 1 ? row.units_if_lone : row.units; units != 0)
    words += fmt::format(", {} unit{}", text::with_sign(units), std::abs(units) == 1 ? "" : "s");
  if (row.momentum != 0) words += fmt::format(", {} momentum", text::with_sign(row.momentum));
  return words;
}

std::string scoring_of(const Terms& terms) {
  return fmt::format(
      "France scores the points of each place that it holds at the end, {} for each hit on the enemy and {} for each "
      "enemy unit lost. It gives up {} for each hit that it takes and {} for each unit that it loses.",
      terms.hit_given, terms.unit_lost, terms.hit_taken, terms.unit_lost);
}

std::string standing_in_words(const Terms& terms, const Standing& standing) {
  std::vector<std::string> parts;
  const auto add = [&](int points, const std::string& cause) {
    if (points != 0) parts.push_back(fmt::format("{} for {}", text::with_sign(points), cause));
  };
  add(standing.place_points, "places");
  add(terms.hit_given * standing.hits.british, text::counted(standing.hits.british, "hit") + " given");
  add(-terms.hit_taken * standing.hits.french, text::counted(standing.hits.french, "hit") + " taken");
  add(terms.unit_lost * standing.units_lost.british,
      text::counted(standing.units_lost.british, "British unit") + " lost");
  add(-terms.unit_lost * standing.units_lost.french,
      text::counted(standing.units_lost.french, "French unit") + " lost");
  return fmt::format("France {} {}, and scores {}{}{}.", standing.holds_key ? "holds" : "does not hold",
                     terms.key_place, figure(standing.points), parts.empty() ? "" : ": ", text::listed(parts));
}

std::string forces_of(const battle::Scenario& battle, Side side) {
  std::vector<std::string> troops;
  int batteries = 0;
  int stands = 0;
  for (const battle::Profile& piece : battle.pieces) {
    if (piece.side != side) continue;
    if (piece.kind == battle::Kind::Battery) ++batteries;
    if (piece.kind != battle::Kind::Battalion) continue;
    troops.push_back(troops_of(piece.grade));
    stands += piece.stands;
  }
  std::vector<std::string> sorts;
  for (auto sort = troops.begin(); sort != troops.end(); ++sort) {
    if (std::find(troops.begin(), sort, *sort) == sort)
      sorts.push_back(fmt::format("{} of {}", std::count(sort, troops.end(), *sort), *sort));
  }
  std::string words = fmt::format("{} ({})", text::counted(static_cast<long long>(troops.size()), "battalion"),
                                  text::counted(stands, "stand"));
  words += sorts.size() == 1 ? " of " + troops.front() : ": " + text::listed(sorts);
  if (batteries > 0) words += batteries == 1 ? ", with a battery" : fmt::format(", with {} batteries", batteries);
  return words;
}

}  // namespace leeward::contact
