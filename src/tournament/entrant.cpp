#include "tournament/entrant.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "battle_game/commander.hpp"
#include "core/bad_input.hpp"
#include "core/limits.hpp"
#include "simulation/matches.hpp"
#include "text/names.hpp"
#include "text/prose.hpp"
#include "text/unicode.hpp"

namespace leeward::tournament {
namespace {

bool takes_budget(std::string_view name) {
  const std::vector<battle_game::OpponentCard> cards = battle_game::opponents();
  return std::any_of(cards.begin(), cards.end(), [&](const auto& card) { return card.name == name && card.thinks; });
}

int playouts_in(std::string_view typed, std::size_t colon) {
  const double number = text::parse_number(text::tidy_line(typed.substr(colon + 1))).value_or(0);
  if (number >= 1 && number <= session::Budget::most_playouts && number == std::floor(number) &&
      typed.find_first_of(",.") == std::string_view::npos) {
    return static_cast<int>(number);
  }
  throw BadInput(fmt::format("{}: after the colon comes a number of playouts, from 1 to {}", text::in_quotes(typed),
                             session::Budget::most_playouts));
}

}  // namespace

std::vector<std::string> opponent_names(bool battle) {
  return battle ? text::names_of(battle_game::opponents()) : simulation::campaign_players();
}

Entrant read_entrant(std::string_view what, std::string_view typed, const std::vector<std::string>& known, bool battle,
                     int playouts_if_none_given) {
  const std::size_t colon = typed.find(':');
  const std::string& opponent = known[text::index_of(what, typed.substr(0, colon), known)];
  const bool given = colon != std::string_view::npos;
  if (!battle || !takes_budget(opponent)) {
    if (given) throw BadInput(fmt::format("{}: only a battle's best takes a budget", text::in_quotes(typed)));
    return {opponent, opponent};
  }
  const int playouts = given ? playouts_in(typed, colon) : playouts_if_none_given;
  return {fmt::format("{}:{}", opponent, playouts), opponent, playouts};
}

Entrant read_outsider(std::string_view typed) {
  const std::size_t equals = typed.find('=');
  const std::string name = text::tidy_line(typed.substr(0, equals));
  const std::string_view command = equals == std::string_view::npos ? "" : typed.substr(equals + 1);
  if (name.empty() || text::length(name) > limits::name_length || text::tidy_line(command).empty()) {
    throw BadInput(fmt::format("--bot takes NAME=COMMAND, such as mine=./my-bot, not {}", text::in_quotes(typed)));
  }
  return {.name = name, .command = std::string(command)};
}

}  // namespace leeward::tournament
