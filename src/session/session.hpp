// A running game: whose turn it is, the dice, the computer's moves, undo, and what the screen may show.
#pragma once

#include <memory>
#include <optional>

#include "session/playable.hpp"
#include "session/record.hpp"

namespace leeward::session {

class Session {
 public:
  // Replays the record on a game that is at its start. Throws BadInput, naming the step, if one is not legal.
  Session(Record record, std::unique_ptr<Playable> game);

  const Record& record() const { return record_; }
  const Playable& game() const { return *game_; }

  // A person's decision, or their call for a roll. With `quick`, the dice roll on to the next decision.
  // Throws BadInput, and changes nothing, if the action is not legal.
  void act(const Json& action, bool quick);
  // Takes the steps that need nobody: an opponent's, a routine decision, a roll that the screen may not see.
  // Like `act`, it stops where an opponent has to think.
  void let_computer_decide();

  // Empty unless the game waits for an opponent to think. Whoever drives the game runs it, on any thread.
  Thought thought() const;
  // Takes the action that the thought came to, and goes on as `act` does.
  void conclude(const Json& action, bool quick);
  // For the person who is to decide.
  Thought hint() const;

  bool can_undo() const;
  void undo();

  // What may be shown on the one screen that all the people in this game share.
  Json view(std::size_t entries_held = 0) const;
  // A finished game as it stood after so many steps, with nothing hidden.
  Json view_after(std::size_t steps, std::size_t entries_held = 0) const;
  // With every secret, once the game is over.
  Json story() const;

  // For the people at the screen, who are told nothing about a computer's decision.
  Json advice(const Json& request) const { return game_->advice(advised_seat(), request); }
  Json weigh(const Json& action) const { return game_->weigh(advised_seat(), action); }
  Json post_mortem() const;

 private:
  Seat advised_seat() const;
  Seat screen_seat() const;
  BySide<bool> people() const;
  std::string player(Side side) const;
  bool human_to_decide() const;
  Generator whim() const;
  void go_on(bool quick);
  bool has_room() const;
  void take(const Json& action);
  void roll();
  bool take_unattended_step();
  void replay(std::size_t steps);
  Json view_for(const Playable& shown, Seat seat, std::size_t entries_held) const;

  Record record_;
  std::unique_ptr<Playable> game_;
  std::size_t rolls_ = 0;
  std::size_t bytes_ = 0;
  bool last_step_by_person_ = false;
};

inline Json side_json(std::optional<Side> side) { return side ? Json(key_of(*side)) : Json(); }

}  // namespace leeward::session
