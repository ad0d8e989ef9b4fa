#include "cli/tournament_report.hpp"

#include <fmt/format.h>

#include <cmath>
#include <map>

#include "cli/figures.hpp"
#include "cli/request.hpp"
#include "text/prose.hpp"

namespace leeward::cli {
namespace {

using tournament::Meeting;
using tournament::Results;
using tournament::Score;
using tournament::Tournament;

Json score_json(const Score& score) {
  const simulation::Interval interval = tournament::paired_interval(score);
  return {{"games", score.games()},
          {"wins", score.wins()},
          {"wins_as_french", score.wins_as.french},
          {"wins_as_british", score.wins_as.british},
          {"pairs_won", score.won_both},
          {"pairs_split", score.split()},
          {"pairs_lost", score.lost_both()},
          {"rate", score.pairs == 0 ? Json() : Json(score.rate())},
          {"rate_low", interval.low},
          {"rate_high", interval.high}};
}

Row score_row(std::string label, const Score& score) {
  if (score.pairs == 0) return {std::move(label), "0"};
  const simulation::Interval interval = tournament::paired_interval(score);
  return {std::move(label),
          with_commas(score.games()),
          as_percent(score.rate()),
          fmt::format("{} to {}", as_percent(interval.low), as_percent(interval.high)),
          with_commas(score.wins_as.french),
          with_commas(score.wins_as.british)};
}

// Entrants by their place in the list, the highest rated first.
std::vector<std::size_t> ranking(const Results& results) {
  std::multimap<long, std::size_t> by_rating;
  for (std::size_t each = 0; each < results.ratings.size(); ++each) {
    by_rating.emplace(-std::lround(results.ratings[each].elo), each);
  }
  std::vector<std::size_t> ranked;
  ranked.reserve(by_rating.size());
  for (const auto& entry : by_rating) ranked.push_back(entry.second);
  return ranked;
}

}  // namespace

void print_as_text(const Tournament& held, const Results& results) {
  std::vector<std::string> titles;
  titles.reserve(held.grounds.size());
  for (const tournament::Ground& ground : held.grounds) titles.push_back(ground.title);
  fmt::print("{}.\nSeed {}. {} games, in pairs with the same dice and the sides swapped.\n\n",
             text::joined(titles, "; "), held.seed, with_commas(results.games));

  std::vector<Row> rows{{"", "Games", "Won", "95% confidence", "As France", "As Britain"}};
  for (const Meeting& meeting : results.meetings) {
    rows.push_back(
        score_row(fmt::format("{} against {}", held.entrants[meeting.first].name, held.entrants[meeting.second].name),
                  meeting.total()));
    for (std::size_t ground = 0; titles.size() > 1 && ground < titles.size(); ++ground) {
      rows.push_back(score_row("  " + titles[ground], meeting.by_ground[ground]));
    }
  }
  print_table(rows, "lrrrrr");

  rows = {{}, {"", "Elo", "Margin"}};
  for (const std::size_t each : ranking(results)) {
    const tournament::Rating rating = results.ratings[each];
    rows.push_back({held.entrants[each].name, text::with_sign(static_cast<int>(std::lround(rating.elo))),
                    fmt::format("±{:.0f}", rating.margin)});
  }
  print_table(rows, "lrr");
}

void print_as_json(const Tournament& held, const Results& results) {
  Json answer{{"games", results.games}, {"seed", std::to_string(held.seed)}};
  for (const Meeting& meeting : results.meetings) {
    Json json = score_json(meeting.total());
    json["entrant"] = held.entrants[meeting.first].name;
    json["against"] = held.entrants[meeting.second].name;
    for (std::size_t ground = 0; ground < held.grounds.size(); ++ground) {
      json["scenarios"].push_back(score_json(meeting.by_ground[ground]));
      json["scenarios"].back()["title"] = held.grounds[ground].title;
    }
    answer["meetings"].push_back(std::move(json));
  }
  for (const std::size_t each : ranking(results)) {
    const tournament::Rating rating = results.ratings[each];
    answer["ratings"].push_back({{"entrant", held.entrants[each].name},
                                 {"elo", std::lround(rating.elo)},
                                 {"margin", std::lround(rating.margin)}});
  }
  if (results.games < held.games()) answer["interrupted"] = true;
  print_json(answer);
}

void print_as_csv(const Tournament& held, const Results& results) {
  const std::vector<std::string> keys{"games",       "wins",       "wins_as_french", "wins_as_british", "pairs_won",
                                      "pairs_split", "pairs_lost", "rate",           "rate_low",        "rate_high"};
  fmt::print("entrant,against,scenario,{},entrant_elo,against_elo\n", text::joined(keys, ","));
  for (const Meeting& meeting : results.meetings) {
    for (std::size_t ground = 0; ground < held.grounds.size(); ++ground) {
      std::vector<std::string> fields{csv_field(held.entrants[meeting.first].name),
                                      csv_field(held.entrants[meeting.second].name),
                                      csv_field(held.grounds[ground].title)};
      const Json figures = score_json(meeting.by_ground[ground]);
      for (const std::string& key : keys) fields.push_back(figures[key].is_null() ? "" : figures[key].dump());
      fmt::print("{},{},{}\n", text::joined(fields, ","), std::lround(results.ratings[meeting.first].elo),
                 std::lround(results.ratings[meeting.second].elo));
    }
  }
}

}  // namespace leeward::cli
