#include "cli/simulation_report.hpp"

#include <fmt/format.h>

#include <cmath>

#include "cli/figures.hpp"
#include "cli/request.hpp"
#include "text/prose.hpp"

namespace leeward::cli {
namespace {

using simulation::Tally;

double per_game(std::uint64_t total, const Tally& tally) {
  return static_cast<double>(total) / static_cast<double>(tally.games);
}

// A shard may hold no games, and then it has no rates.
Json tally_json(const Tally& tally, bool battle) {
  const auto rate = [&](std::uint64_t total) { return tally.games == 0 ? Json() : Json(per_game(total, tally)); };
  const simulation::Interval interval = simulation::confidence_interval(tally.wins.french, tally.games);
  return {{"games", tally.games},
          {"french_wins", tally.wins.french},
          {"british_wins", tally.wins.british},
          {"steps", tally.steps},
          {"french_rate", rate(tally.wins.french)},
          {"french_rate_low", interval.low},
          {"french_rate_high", interval.high},
          {battle ? "mean_points" : "mean_turns", rate(tally.score)}};
}

std::string interval_text(const Tally& tally, Side side) {
  const simulation::Interval interval = simulation::confidence_interval(tally.wins[side], tally.games);
  return fmt::format("{} to {}", as_percent(interval.low), as_percent(interval.high));
}

std::string score_label(bool battle) { return battle ? "Attacker's mean points" : "Mean turns"; }

void print_one_run(const Tally& tally, bool battle) {
  fmt::print("{} {}\n", with_commas(tally.games), tally.games == 1 ? "game" : "games");
  if (tally.games == 0) return;
  std::vector<Row> rows{{}, {"", "Wins", "Share", "95% confidence"}};
  for (const Side side : both_sides) {
    rows.push_back({std::string(country_of(side)), with_commas(tally.wins[side]),
                    as_percent(per_game(tally.wins[side], tally)), interval_text(tally, side)});
  }
  print_table(rows, "lrrr");
  fmt::print("\n{}: {:.2f}. Mean steps: {:.1f}.\n", score_label(battle), per_game(tally.score, tally),
             per_game(tally.steps, tally));
}

void print_sweep(const SimulationReport& report, const std::string& rule) {
  constexpr double bar_width = 20;
  fmt::print("The same seed serves each value.\n\n");
  std::vector<Row> rows{{rule, "Games", "France wins", "95% confidence", score_label(report.battle)}};
  for (const auto& [value, tally] : report.runs) {
    if (tally.games == 0) continue;
    const double share = per_game(tally.wins.french, tally);
    rows.push_back({value, with_commas(tally.games), as_percent(share), interval_text(tally, Side::French),
                    fmt::format("{:.2f}", per_game(tally.score, tally)),
                    std::string(std::lround(share * bar_width), '#')});
  }
  print_table(rows, "lrrrrl");
}

}  // namespace

void print_as_text(const SimulationReport& report) {
  const std::string& british = report.players.british.name;
  fmt::print("{}. Rules: {}. France: {}. Britain: {}.\nSeed {}{}. ", report.scenario, report.rules,
             report.players.french.name, british, report.seed, report.shard ? ", shard " + *report.shard : "");
  if (report.swept_rule) {
    print_sweep(report, *report.swept_rule);
  } else {
    print_one_run(report.runs.front().tally, report.battle);
  }
}

void print_as_json(const SimulationReport& report) {
  Tally total;
  Json runs = Json::array();
  for (const auto& [value, tally] : report.runs) {
    total += tally;
    runs.push_back({{"value", rule_value(value)}});
    runs.back().update(tally_json(tally, report.battle));
  }
  Json answer = tally_json(total, report.battle);
  answer["french"] = report.players.french.name;
  answer["british"] = report.players.british.name;
  answer["seed"] = std::to_string(report.seed);
  if (report.shard) answer["shard"] = *report.shard;
  if (report.interrupted) answer["interrupted"] = true;
  if (report.swept_rule) {
    // Counts over different rules may be added up, but a rate over them means nothing.
    for (const char* key : {"french_rate", "french_rate_low", "french_rate_high", "mean_points", "mean_turns"})
      answer.erase(key);
    answer["sweep"] = *report.swept_rule;
    answer["runs"] = std::move(runs);
  }
  print_json(answer);
}

void print_as_csv(const SimulationReport& report) {
  const std::vector<std::string> keys{
      "games",       "french_wins",     "british_wins",     "steps",
      "french_rate", "french_rate_low", "french_rate_high", report.battle ? "mean_points" : "mean_turns"};
  fmt::print("{}{}\n", report.swept_rule ? csv_field(*report.swept_rule) + "," : "", text::joined(keys, ","));
  for (const auto& [value, tally] : report.runs) {
    const Json figures = tally_json(tally, report.battle);
    std::vector<std::string> fields;
    if (report.swept_rule) fields.push_back(csv_field(value));
    for (const std::string& key : keys) fields.push_back(figures[key].is_null() ? "" : figures[key].dump());
    fmt::print("{}\n", text::joined(fields, ","));
  }
}

}  // namespace leeward::cli
