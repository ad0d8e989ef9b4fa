// The flags of `odds`, `solve` and `simulate`. Numbers are taken as text, so that each command can say what it accepts.
#include "cli/command_line.hpp"
#include "core/bad_input.hpp"
#include "text/names.hpp"
#include "text/prose.hpp"

namespace leeward::cli {
namespace {

void require(CLI::App& command, const char* flag, const char* kind, std::string& value, const char* meaning) {
  command.add_option(flag, value, meaning)->type_name(kind)->required();
}

void allow(CLI::App& command, const char* flag, const char* kind, std::optional<std::string>& value,
           const char* meaning) {
  command.add_option(flag, value, meaning)->type_name(kind);
}

}  // namespace

void CommandLine::add_odds_commands() {
  CLI::App& odds = *app_.add_subcommand("odds", "Exact odds for a part of either game")->ignore_case();
  add_json_flag(odds);
  odds.footer("Examples:\n  leeward odds voyage --to Torbay\n  leeward odds melee --attacker 60 --defender 50 --town");
  add_campaign_odds(odds);
  add_battle_odds(odds);
  std::vector<std::string> kinds;
  for (CLI::App* kind : odds.get_subcommands({})) {
    add_rule_flags(*kind);
    kinds.push_back(kind->get_name());
  }
  odds.callback([&odds, kinds] {
    const std::vector<std::string> leftovers = odds.remaining();
    if (!leftovers.empty()) throw BadInput(text::unknown("kind of odds", leftovers.front(), kinds));
    if (odds.get_subcommands().empty()) {
      throw BadInput("say which odds: " + text::listed(kinds, "or") + ", as in: leeward odds voyage --to Torbay");
    }
  });
}

void CommandLine::add_campaign_odds(CLI::App& odds) {
  OddsArguments& asked = arguments_.odds;
  CLI::App& voyage = command(odds, "voyage", "One expedition, from blockade to reception", odds_voyage,
                             "odds voyage --to \"Bantry Bay\"");
  require(voyage, "--to", "PLACE", asked.place, "The landing point");

  CLI::App& ashore = command(odds, "ashore", "One force's chance of taking London this turn, with best play",
                             odds_ashore, "odds ashore --at Canterbury --units 3 --momentum 1 --british 2");
  require(ashore, "--at", "TOWN", asked.place, "It stands in this town's suburb");
  require(ashore, "--units", "N", asked.units, "Its strength");
  require(ashore, "--momentum", "M", asked.momentum, "What it adds to its rolls so far");
  allow(ashore, "--british", "K", arguments_.british, "The British units that stand on London (default: 0)");

  for (CLI::App* kind : {&voyage, &ashore}) {
    kind->add_option("--scenario", arguments_.subject, "For its map, generals and house rules (default: invasion)")
        ->type_name("NAME|FILE");
    add_general_flags(*kind);
  }
}

void CommandLine::add_battle_odds(CLI::App& odds) {
  OddsArguments& asked = arguments_.odds;
  CLI::App& fire = command(odds, "fire", "One battalion's shot", odds_fire, "odds fire --formation assault --cover");
  require(fire, "--formation", "KIND", asked.formation, "line, assault or march");
  allow(fire, "--stands", "N", asked.stands, "In the battalion (default: as the rules say, usually 4)");
  fire.add_flag("--cover", asked.cover, "The target is in a town or a wood");

  CLI::App& morale =
      command(odds, "morale", "One morale test", odds_morale, "odds morale --level 42 --brigadier 47 --distance 6.5");
  require(morale, "--level", "N", asked.level, "The unit's level");
  require(morale, "--brigadier", "N", asked.brigadier, "Its brigadier's level");
  require(morale, "--distance", "INCHES", asked.distance, "From the unit to its brigadier");

  CLI::App& melee = command(odds, "melee", "One battalion against another, once contact is made", odds_melee,
                            "odds melee --attacker 60 --defender 50 --town --assault");
  require(melee, "--attacker", "LEVEL", asked.attacker, "The attacker's level");
  require(melee, "--defender", "LEVEL", asked.defender, "The defender's level");
  melee.add_flag("--town", asked.town, "The defender holds a town");
  melee.add_flag("--assault", asked.assault, "The attacker is in assault column");
  melee.add_flag("--flank", asked.flank, "The attacker strikes a flank or the rear");
  allow(melee, "--stands", "N", asked.stands, "On each side (default: as the rules say, usually 4)");

  CLI::App& march = command(odds, "flank-march", "Whether a flank march has reached the table", odds_flank_march,
                            "odds flank-march --legs 2 --turns 5");
  require(march, "--legs", "N", asked.legs, "The length of its route");
  require(march, "--turns", "N", asked.turns, "How many times it has rolled");

  command(odds, "fire-deck", "The cards of one fire phase", odds_fire_deck, "odds fire-deck");
}

void CommandLine::add_whole_game_commands() {
  CLI::App& solving =
      command(app_, "solve", "The campaign's value with best play, and the plan", solve, "solve invasion --rules hard");
  solving.add_option("SCENARIO", arguments_.subject, "A built-in name or a TOML file (default: invasion)");
  allow(solving, "--british", "WHO", arguments_.british, "none (the default), or best to solve the two-sided game too");
  add_rule_flags(solving);
  add_general_flags(solving);

  SimulationArguments& asked = arguments_.simulation;
  CLI::App& simulating = command(app_, "simulate", "Play many games between computer players", simulate,
                                 "simulate invasion --games 1e6 --sweep turns=1..7 --csv");
  simulating.add_option("SCENARIO", arguments_.subject, "A built-in name or a TOML file (default: invasion)");
  require(simulating, "--games", "N", asked.games, "How many, in all the shards together and for each swept value");
  allow(simulating, "--seed", "N", arguments_.seed, "The same seed gives the same counts (default: 1)");
  allow(simulating, "--threads", "N", asked.threads, "It changes no count (default: one for each core)");
  allow(simulating, "--shard", "I/N", asked.shard, "Play only part I of N, counting from 1");
  allow(simulating, "--french", "WHO", arguments_.french, "steady (the default), random or, in the campaign, best");
  allow(simulating, "--british", "WHO", arguments_.british, "The same, or none (the campaign's default)");
  allow(simulating, "--sweep", "KEY=VALUES", asked.sweep,
        "Try each value of one rule: turns=3,5,7 or miles.foothold=0..60:20");
  simulating.add_flag("--csv", asked.csv, "Print CSV, with a row for each swept value");
  add_rule_flags(simulating);
  add_general_flags(simulating);
}

}  // namespace leeward::cli
