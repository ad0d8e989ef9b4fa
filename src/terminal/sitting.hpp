// One sitting at a saved game, whatever its rules: tell what has happened, ask for what is wanted, and go round again.
#pragma once

#include <functional>
#include <string>

#include "store/saved_games.hpp"
#include "terminal/console.hpp"

namespace leeward::terminal {

struct PlayOptions {
  bool quick = false;
  // Called with the game as saved, before anything of it is shown.
  std::function<void(const session::Session&)> on_saved;
};

class Sitting {
 public:
  Sitting(store::SavedGames& games, std::string id, Console& console, PlayOptions options)
      : games_(&games), id_(std::move(id)), console_(&console), options_(std::move(options)) {}
  Sitting(const Sitting&) = delete;
  Sitting& operator=(const Sitting&) = delete;
  virtual ~Sitting() = default;

  // Returns when the game ends or the player leaves it.
  void run();
  // With no greeting or ending, and only for as long as the view is its own. Throws Leaving.
  void sit();

 protected:
  // What differs from game to game. The first two return once the game has changed.
  virtual void decide() = 0;
  virtual void ask_for_roll() = 0;
  // How to answer, ending with a list of the words that `obey` knows.
  virtual std::string help() const = 0;
  // For a word that changes nothing and works at any prompt. Returns whether it was one.
  virtual bool obey(const std::string& /*answer*/) { return false; }
  virtual std::string tally() const = 0;
  // Whether the player has yet to begin.
  virtual bool is_fresh(const Json& view) const { return view.at("steps") == 0; }

  // A campaign with fights shows a battle's view at times. `sit_elsewhere` returns whether it has seen to such a view.
  virtual bool is_own(const Json& view) const = 0;
  virtual bool sit_elsewhere() { return false; }
  virtual bool is_worth_telling(const Json& /*view*/) const { return true; }

  // Asks until an answer changes the game. `use` returns whether its answer did, or throws BadInput.
  void ask(std::string_view question, const std::function<bool(const std::string&)>& use);
  void act(const Json& action) { games_->act(id_, revision_, action, options_.quick); }
  void act_and_stop(const Json& action) { games_->act(id_, revision_, action, false); }
  // Tells what has happened since the last call, and brings the view up to date.
  void catch_up();
  // Waits for it. Throws BadInput if the game has none to give.
  Json hint();

  const Json& view() const { return view_; }
  const session::Session& session() { return games_->open(id_).session; }
  Console& console() const { return *console_; }

 private:
  void play_on();
  void tell(const Json& view);
  bool attended();
  void roll();
  void think();
  void undo();
  bool obey_in_any_game(const std::string& answer);

  store::SavedGames* games_;
  std::string id_;
  Console* console_;
  PlayOptions options_;
  Json view_;
  store::Revision revision_ = 0;
  std::size_t entries_told_ = 0;
};

}  // namespace leeward::terminal
