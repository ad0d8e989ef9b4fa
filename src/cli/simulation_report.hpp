// What `simulate` found, as text, JSON or CSV.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "simulation/tally.hpp"
#include "tournament/entrant.hpp"

namespace leeward::cli {

struct SimulationReport {
  struct Run {
    std::string value;  // Of the rule that is swept.
    simulation::Tally tally;
  };

  std::string scenario;
  std::string rules;
  bool battle = false;
  BySide<tournament::Entrant> players;
  std::uint64_t seed = 0;
  std::optional<std::string> shard;
  std::optional<std::string> swept_rule;
  std::vector<Run> runs;
  bool interrupted = false;
};

void print_as_text(const SimulationReport& report);
void print_as_json(const SimulationReport& report);
void print_as_csv(const SimulationReport& report);

}  // namespace leeward::cli
