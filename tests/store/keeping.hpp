// A shared campaign in a data folder of its own.
#pragma once

#include <SQLiteCpp/Database.h>

#include <fstream>
#include <sstream>

#include "company/party.hpp"
#include "session/playing.hpp"

namespace leeward::keeping {

inline secrets::SealedDice dice_of(char digit) { return secrets::SealedDice(std::string(64, digit)); }

inline std::string contents_of(const std::filesystem::path& file) {
  std::ostringstream contents;
  contents << std::ifstream(file, std::ios::binary).rdbuf();
  return contents.str();
}

// As another program would open it.
inline SQLite::Database sqlite_in(const std::filesystem::path& folder) {
  std::filesystem::create_directories(folder);
  return {(folder / "games.sqlite").string(), SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE};
}

template <typename Error>
auto fails_with(const std::string& words) {
  return testing::ThrowsMessage<Error>(HasSubstr(words));
}

class Keeping : public testing::Test {
 protected:
  store::SharedGames::Founded found(const Json& request = parties::campaign_request()) {
    store::SharedGames::Founded made = games.shared().add(request, dice_of('1'));
    games.shared().sit(made.id, "french");
    games.shared().sit(made.id, "british");
    return made;
  }

  void act(const std::string& game, const Json& action, const std::string& request = "") {
    games.shared().act(game, "french", action, {games.shared().open(game).company.revision(Side::French), request});
  }
  void plan(const std::string& game, const std::string& request = "") {
    act(game, parties::plan_to_land("Torbay"), request);
  }

  static Json view_in(store::SavedGames& saved, const std::string& game) {
    const store::SharedGame& open = saved.shared().open(game);
    return open.company.view(open.session, "french");
  }
  Json view(const std::string& game) { return view_in(games, game); }
  Json view_on_disk(const std::string& game) const {
    store::SavedGames other(folder.path);
    return view_in(other, game);
  }

  void run_sql(const std::string& sql) const { sqlite_in(folder.path).exec(sql); }

  ScratchFolder folder;
  store::SavedGames games{folder.path};
  store::SharedGames::Founded founded = found();
  std::string id = founded.id;
};

}  // namespace leeward::keeping
