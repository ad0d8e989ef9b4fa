#include "store/saved_games.hpp"

#include <fmt/format.h>

#include "cli/commands.hpp"
#include "cli/files.hpp"
#include "cli/request.hpp"
#include "games/games.hpp"
#include "session/record_file.hpp"
#include "store/backup.hpp"
#include "text/prose.hpp"
#include "text/unicode.hpp"

namespace leeward::cli {

void list_games(const Arguments& arguments) {
  const Json games = store::SavedGames(data_folder(arguments)).list();
  if (arguments.json) {
    print_json({{"games", games}});
    return;
  }
  if (games.empty()) fmt::print("No games are saved yet.\n");
  for (const Json& game : games) {
    fmt::print("{}  {}. {}\n", game.at("id").get<std::string>(), game.at("title").get<std::string>(),
               game.at("status").get<std::string>());
  }
}

void export_game(const Arguments& arguments) {
  store::SavedGames games(data_folder(arguments));
  const std::string id = saved_game_id(arguments);
  const session::Record& record = games.shared().has(id) ? company::record_to_hand_out(games.shared().open(id).session)
                                                         : games.open(id).session.record();
  fmt::print("{}", session::write_record(record));
}

void import_game(const Arguments& arguments) {
  session::Session session = games::open_record_file(read_file(arguments.subject), arguments.subject);
  store::SavedGames games(data_folder(arguments));
  const store::SavedGame& saved = games.add(std::move(session));
  Json outcome = outcome_of(saved.session);
  outcome["id"] = saved.id;
  if (arguments.json) {
    print_json(outcome);
  } else {
    fmt::print("Saved as {}. {}\n", saved.id, saved.session.game().status());
  }
}

void back_up(const Arguments& arguments) {
  const std::int64_t games = store::back_up(data_folder(arguments), arguments.subject, arguments.replace);
  const std::string file = text::tidy_line(arguments.subject);
  if (arguments.json) {
    print_json({{"file", file}, {"games", games}});
  } else {
    fmt::print("Copied {} to {}.\n", text::counted(games, "game"), file);
  }
}

}  // namespace leeward::cli
