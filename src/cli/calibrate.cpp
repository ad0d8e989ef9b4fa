#include <fmt/format.h>

#include <algorithm>

#include "battle_search/search.hpp"
#include "cli/commands.hpp"
#include "cli/figures.hpp"
#include "cli/progress_bar.hpp"
#include "cli/request.hpp"
#include "contact/calibration.hpp"
#include "contact/engagement.hpp"
#include "scenario/setup.hpp"
#include "simulation/run.hpp"
#include "text/names.hpp"
#include "text/prose.hpp"

namespace leeward::cli {
namespace {

using contact::Kind;

constexpr std::array contact_kinds{Kind::Attack, Kind::Defence, Kind::Skirmish, Kind::Beach};
constexpr int most_tables = 1000;
constexpr int most_battles_a_table = 10'000;
constexpr int most_calibrating_threads = 1024;

// The searching opponent at the strength that counts its playouts, so that the figures repeat.
constexpr const battle_search::Strength& searcher = battle_search::strengths[1];
static_assert(searcher.budget.playouts > 0);

battle_ai::Orders search_briefly(const battle::State& view, Generator& generator) {
  return battle_search::choose(view, generator, {.playouts = searcher.budget.playouts, .threads = 1});
}

struct Calibrated {
  contact::Case of;
  contact::Trial trial;
};

struct CalibrationReport {
  std::string rules;
  BySide<std::string> players;
  std::uint64_t seed = 0;
  int tables = 0;
  int battles = 0;
  std::vector<Calibrated> cases;
};

battle_ai::Player table_player(const std::optional<std::string>& typed, Side side, CalibrationReport& report) {
  std::vector<std::string> known = text::names_of(battle_ai::opponents);
  known.emplace_back(searcher.name);
  const std::size_t index =
      text::index_of(fmt::format("player for {}", country_of(side)), typed.value_or("steady"), known);
  report.players[side] = known[index];
  return index < battle_ai::opponents.size() ? battle_ai::opponents[index].choose : search_briefly;
}

std::vector<Kind> kinds_asked_for(const std::optional<std::string>& typed) {
  if (!typed) return {contact_kinds.begin(), contact_kinds.end()};
  std::vector<std::string> known;
  known.reserve(contact_kinds.size());
  for (const Kind kind : contact_kinds) known.emplace_back(key_of(kind));
  return {contact_kinds[text::index_of("kind of fight", *typed, known)]};
}

// A table's variety rests on its case, so one kind alone gives the same figures as it does among the rest.
std::uint64_t variety_of(const contact::Case& of, std::uint64_t seed, std::uint64_t table) {
  std::uint64_t variety = seed;
  for (const int part : {static_cast<int>(of.kind), of.regulars, of.irregulars, of.least_modifier})
    variety = variety * 1'000'003 + static_cast<std::uint64_t>(part);
  return variety * most_tables + table;
}

void fight_all(const contact::Calibration& calibration, BySide<battle_ai::Player> players, unsigned threads,
               CalibrationReport& report) {
  const auto tables = static_cast<std::uint64_t>(report.tables);
  std::vector<contact::Trial> trials(report.cases.size() * tables);
  const auto fight = [&](std::uint64_t number, simulation::Tally&) {
    const contact::Case& of = report.cases[number / tables].of;
    trials[number] = calibration.trial(of, variety_of(of, report.seed, number % tables), report.battles, players);
  };
  ProgressBar bar(trials.size());
  simulation::run(fight, {0, trials.size()}, threads, [&](std::uint64_t done) {
    bar.show(done);
    return !ProgressBar::interrupted();
  });
  if (ProgressBar::interrupted()) throw std::runtime_error("interrupted");
  for (std::size_t number = 0; number < trials.size(); ++number) report.cases[number / tables].trial += trials[number];
}

double per_battle(std::uint64_t count, const contact::Trial& trial) {
  return static_cast<double>(count) / static_cast<double>(trial.battles);
}

std::string result_named(const contact::Case& of, std::size_t row) {
  return contact::result_of(of.kind, of.stakes[row].row);
}

Json case_json(const Calibrated& measured) {
  const contact::Case& of = measured.of;
  const contact::Trial& trial = measured.trial;
  Json rows = Json::array();
  for (std::size_t row = 0; row < of.stakes.size(); ++row) {
    rows.push_back({{"result", result_named(of, row)},
                    {"die", of.kind == Kind::Beach ? Json() : Json(of.stakes[row].chance())},
                    {"table", trial.frequency(row)}});
  }
  return {{"kind", key_of(of.kind)},
          {"modifiers", {of.least_modifier, of.most_modifier}},
          {"regulars", of.regulars},
          {"irregulars", of.irregulars},
          {"rows", std::move(rows)},
          {"gap", gap_of(of, trial)},
          {"key_held", per_battle(trial.keys_held, trial)},
          {"french_orders", per_battle(trial.french_orders, trial)},
          {"dice", per_battle(trial.dice, trial)}};
}

void print_calibration_as_json(const CalibrationReport& report) {
  Json cases = Json::array();
  for (const Calibrated& measured : report.cases) cases.push_back(case_json(measured));
  print_json({{"rules", report.rules},
              {"french", report.players.french},
              {"british", report.players.british},
              {"seed", report.seed},
              {"tables", report.tables},
              {"battles", report.battles},
              {"cases", std::move(cases)}});
}

// Every size of force whose die has the same chances.
struct Pooled {
  Calibrated all;
  double worst_gap = 0;
};

std::vector<Pooled> pooled(const CalibrationReport& report, Kind kind) {
  std::vector<Pooled> lines;
  for (const Calibrated& measured : report.cases) {
    if (measured.of.kind != kind) continue;
    auto line = std::find_if(lines.begin(), lines.end(),
                             [&](const Pooled& known) { return same_chances(known.all.of, measured.of); });
    if (line == lines.end()) line = lines.insert(line, Pooled{{measured.of, {}}});
    line->all.trial += measured.trial;
    line->all.of.most_modifier = std::max(line->all.of.most_modifier, measured.of.most_modifier);
    line->worst_gap = std::max(line->worst_gap, gap_of(measured.of, measured.trial));
  }
  return lines;
}

Row printed_line(const Pooled& line) {
  const contact::Case& of = line.all.of;
  Row cells{text::with_sign(of.least_modifier)};
  if (of.most_modifier > of.least_modifier) cells[0] += " to " + text::with_sign(of.most_modifier);
  for (std::size_t row = 0; row < of.stakes.size(); ++row) {
    cells.push_back(fmt::format("{:.0f}", line.all.trial.frequency(row) * 100));
    if (of.kind != Kind::Beach)
      cells.back() += fmt::format(" {:>5}", fmt::format("({:.0f})", of.stakes[row].chance() * 100));
  }
  cells.push_back(fmt::format("{:.0f}", per_battle(line.all.trial.keys_held, line.all.trial) * 100));
  cells.push_back(fmt::format("{:.1f}", line.worst_gap * 100));
  return cells;
}

void print_calibration_as_text(const CalibrationReport& report) {
  fmt::print("{} rules. France: {}. Britain: {}. Seed {}.\n", report.rules, report.players.french,
             report.players.british, report.seed);
  fmt::print("Percentages on the table, and in brackets on the die. Each size of force has {} of {} on each line.\n",
             text::counted(report.tables, "table"), text::counted(report.battles, "battle"));
  for (const Kind kind : contact_kinds) {
    const std::vector<Pooled> lines = pooled(report, kind);
    if (lines.empty()) continue;
    std::vector<Row> table{{text::capitalised(key_of(kind))}};
    const contact::Case& first = lines.front().all.of;
    for (std::size_t row = 0; row < first.stakes.size(); ++row) table[0].push_back(result_named(first, row));
    table[0].emplace_back("Key held");
    table[0].emplace_back(kind == Kind::Beach ? "Most saved" : "Worst gap");
    for (const Pooled& line : lines) table.push_back(printed_line(line));
    fmt::print("\n");
    print_table(table, "l" + std::string(table[0].size() - 1, 'r'));
  }
}

}  // namespace

void calibrate(const Arguments& arguments) {
  const CalibrationArguments& asked = arguments.calibration;
  CalibrationReport report;
  report.tables = small_number("--tables", asked.tables.value_or("2"), 1, most_tables);
  report.battles = small_number("--battles", asked.battles.value_or("100"), 1, most_battles_a_table);
  report.seed = whole_number("--seed", arguments.seed.value_or("1"), 0, UINT64_MAX);
  const BySide<battle_ai::Player> players{table_player(arguments.french, Side::French, report),
                                          table_player(arguments.british, Side::British, report)};
  const std::optional<std::string>& typed = arguments.simulation.threads;
  const unsigned threads =
      typed ? small_number("--threads", *typed, 1, most_calibrating_threads) : simulation::available_threads();
  const std::vector<Kind> kinds = kinds_asked_for(asked.kind);

  const campaign::Scenario campaign = scenario::compile_request(campaign_request(arguments));
  report.rules = campaign.rules.title;
  const contact::Calibration calibration(campaign);
  for (const Kind kind : kinds) {
    for (contact::Case& of : calibration.cases(kind)) report.cases.push_back({std::move(of), {}});
  }
  fight_all(calibration, players, threads, report);
  if (arguments.json) {
    print_calibration_as_json(report);
  } else {
    print_calibration_as_text(report);
  }
}

}  // namespace leeward::cli
