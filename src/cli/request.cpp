#include "cli/request.hpp"

#include <fmt/format.h>

#include <cmath>

#include "cli/figures.hpp"
#include "cli/files.hpp"
#include "core/bad_input.hpp"
#include "games/which_game.hpp"
#include "simulation/run.hpp"
#include "store/saved_games.hpp"
#include "text/prose.hpp"
#include "text/unicode.hpp"

namespace leeward::cli {
namespace {

void add_name_or_file(Json& request, const std::string& key, const std::string& word) {
  if (names_a_file(word)) {
    request[key + "_file"] = file_request(word, read_file(word));
  } else {
    request[key] = text::tidy_line(word);
  }
}

std::pair<std::string, std::string> split_at(const std::string& words, char separator, std::string_view complaint) {
  const std::size_t at = words.find(separator);
  if (at == std::string::npos) throw BadInput(std::string(complaint));
  return {text::tidy_line(words.substr(0, at)), text::tidy_line(words.substr(at + 1))};
}

void add_rule_change(Json& request, const std::string& change) {
  const auto [key, value] =
      split_at(change, '=', fmt::format("--rule takes KEY=VALUE, such as turns=10, not {}", text::in_quotes(change)));
  request["rule"][key] = rule_value(value);
}

void add_general(Json& request, const std::string& general) {
  const std::string complaint =
      fmt::format("--general takes NAME=COMMAND,TACTICS, such as Ney=1,0, not {}", text::in_quotes(general));
  const auto [name, ratings] = split_at(general, '=', complaint);
  const auto [command, tactics] = split_at(ratings, ',', complaint);
  request["generals"].push_back({{"name", name}, {"command", command}, {"tactics", tactics}});
}

}  // namespace

Json rule_value(const std::string& typed) {
  try {
    return document::parse_json(typed, "--rule");
  } catch (const BadInput&) {
    // Plain words need no quotes, and the ruleset's reader says what is wrong with them.
    return typed;
  }
}

Json file_request(const std::string& path, std::string_view bytes) {
  return {{"name", text::tidy_line(path)}, {"text", text::decode(bytes)}};
}

Json setup_request(const Arguments& arguments) {
  Json request = Json::object();
  if (!arguments.subject.empty()) add_name_or_file(request, "scenario", arguments.subject);
  if (arguments.rules) add_name_or_file(request, "rules", *arguments.rules);
  for (const std::string& change : arguments.rule_changes) add_rule_change(request, change);
  for (const std::string& general : arguments.generals) add_general(request, general);
  if (arguments.commander) request["commander"] = text::tidy_line(*arguments.commander);
  if (arguments.second) request["second"] = text::tidy_line(*arguments.second);
  return request;
}

Json campaign_request(const Arguments& arguments) {
  Json request = setup_request(arguments);
  if (games::game_asked_for(request) == games::Game::Battle) {
    throw BadInput(
        fmt::format("{} is for a battle, and this command is for the campaign",
                    text::in_quotes(arguments.subject.empty() ? arguments.rules.value_or("") : arguments.subject)));
  }
  return request;
}

session::Budget budget_asked_for(const Arguments& arguments, session::Budget usual) {
  using session::Budget;
  if (arguments.seconds && arguments.playouts) throw BadInput("give --seconds or --playouts, not both");
  if (arguments.playouts)
    return {.playouts = small_number("--playouts", *arguments.playouts, 1, Budget::most_playouts)};
  if (!arguments.seconds) return usual;
  const double seconds = text::parse_number(text::tidy_line(*arguments.seconds)).value_or(0);
  const bool in_range = seconds >= Budget::least_seconds && seconds <= Budget::most_seconds;
  if (!in_range) {
    throw BadInput(fmt::format("--seconds takes a number from {} to {}, not {}", Budget::least_seconds,
                               Budget::most_seconds, text::in_quotes(*arguments.seconds)));
  }
  return {.milliseconds = static_cast<int>(std::lround(seconds * 1000))};
}

unsigned threads_asked_for(const Arguments& arguments) {
  constexpr int most_threads = 1024;
  const std::optional<std::string>& typed = arguments.simulation.threads;
  return typed ? small_number("--threads", *typed, 1, most_threads) : simulation::available_threads();
}

std::filesystem::path data_folder(const Arguments& arguments) {
  return arguments.data.empty() ? store::usual_data_folder() : std::filesystem::path(arguments.data);
}

std::string saved_game_id(const Arguments& arguments) {
  return text::without_case_or_accents(text::tidy_line(arguments.subject));
}

Json outcome_of(const session::Session& session) {
  return {{"winner", session::side_json(session.game().winner())}, {"steps", session.record().steps.size()}};
}

void print_json(const Json& json) { fmt::print("{}\n", json.dump(2)); }

}  // namespace leeward::cli
