// The user's games. Every change is saved before its caller can show it.
#pragma once

#include <chrono>
#include <filesystem>
#include <functional>
#include <list>
#include <optional>
#include <string>

#include "store/database.hpp"
#include "store/thinking_room.hpp"

namespace leeward::store {

struct SavedGame {
  std::string id;
  Revision revision = 0;
  session::Session session;
  // These are not saved: how the last action wanted the dice, and who was told to move now.
  bool quick = false;
  std::optional<Side> hurried{};
};

// A reference that these return is good until the next call. Other processes may share the folder.
class SavedGames {
 public:
  // With an empty path, the games are kept in memory alone.
  explicit SavedGames(const std::filesystem::path& folder) : database_(folder) {}

  const SavedGame& add(session::Session session);
  const SavedGame& open(const std::string& id);
  Json list() const { return database_.list(); }
  void remove(const std::string& id);

  // These throw Stale unless `revision` is the game's own. After any error the game is as it was.
  const SavedGame& act(const std::string& id, Revision revision, const Json& action, bool quick);
  const SavedGame& undo(const std::string& id, Revision revision);

  // Sets an opponent thinking if the game waits for one, or takes the move that it has come to. Nothing else moves it.
  const SavedGame& attend(const std::string& id, std::chrono::milliseconds patience = {});
  // Nothing until it is ready, so ask again. Throws Stale as `act` does.
  std::optional<Json> hint(const std::string& id, Revision revision, std::chrono::milliseconds patience = {});
  // Cuts short a hint, or an opponent's thinking from now until somebody else decides.
  void hurry(const std::string& id);

 private:
  SavedGame& opened(const std::string& id);
  SavedGame& opened_at(const std::string& id, Revision revision);
  void set_thinking(SavedGame& game);
  const SavedGame& change(const std::string& id, Revision revision, const std::function<void(SavedGame&)>& make);
  const SavedGame& remember(SavedGame game);

  Database database_;
  std::list<SavedGame> recent_;  // The last used first.
  ThinkingRoom thinking_room_;
};

// $LEEWARD_DATA, or else leeward under $XDG_DATA_HOME or ~/.local/share.
std::filesystem::path usual_data_folder();

std::uint64_t fresh_seed();

}  // namespace leeward::store
