// What several commands make of their flags.
#pragma once

#include <filesystem>

#include "cli/commands.hpp"
#include "session/session.hpp"

namespace leeward::cli {

// The scenario, rules and generals, as the browser would ask for them.
Json setup_request(const Arguments& arguments);

// The same, for a command that has no meaning for a battle.
Json campaign_request(const Arguments& arguments);

// From --seconds or --playouts. Throws BadInput.
session::Budget budget_asked_for(const Arguments& arguments, session::Budget usual = {});

// From --threads, or one for each core.
unsigned threads_asked_for(const Arguments& arguments);

// What follows the = of a --rule.
Json rule_value(const std::string& typed);

// A user's TOML file, as part of such a request.
Json file_request(const std::string& path, std::string_view bytes);

std::filesystem::path data_folder(const Arguments& arguments);

std::string saved_game_id(const Arguments& arguments);

// `winner` and `steps`.
Json outcome_of(const session::Session& session);

void print_json(const Json& json);

}  // namespace leeward::cli
