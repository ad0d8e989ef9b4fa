// A running game: whose turn it is, the dice, the computer's moves, undo, and what the screen may show.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "session/playable.hpp"
#include "session/record.hpp"

namespace leeward::session {

class Session {
 public:
  // Replays the record on a game that is at its start. Throws BadInput, naming the step, if one is not legal.
  Session(Record record, std::unique_ptr<Playable> game);

  // It unpacks a session that was packed. These three do not.
  const Record& record() const;
  // All of the record but its setup and steps, which may be missing.
  const Record& particulars() const { return record_; }
  std::size_t steps_taken() const { return step_ends_.size(); }
  std::string_view step_text(std::size_t index) const;
  // Keeps the steps as text alone, and one setup between all the games that have it, for a game that stays open.
  void pack();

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

  // For a driver with rules of its own about who decides. None of these goes on to another step.
  std::string player(Side side) const;
  Generator whim() const;
  bool has_room() const;
  void take(const Json& action);
  // The same, for a step that may be undone.
  void take_revocably(const Json& action);
  void roll();
  // With no decision in them.
  Json view_around(Json board, Seat seat, std::size_t entries_held) const {
    return view_around(std::move(board), *game_, seat, entries_held);
  }
  Json story_from(Seat seat) const;

 private:
  struct Counts {
    std::size_t steps = 0;
    std::size_t rolls = 0;
    bool last_step_by_person = false;
  };

  Seat advised_seat() const;
  Seat screen_seat() const;
  BySide<bool> people() const;
  bool human_to_decide() const;
  void go_on(bool quick);
  bool take_unattended_step();
  void replay(const std::vector<Json>& steps);
  Json view_for(const Playable& shown, Seat seat, std::size_t entries_held) const {
    return view_around(shown.board(seat), shown, seat, entries_held);
  }
  Json view_around(Json view, const Playable& shown, Seat seat, std::size_t entries_held) const;

  mutable Record record_;
  mutable bool packed_ = false;
  std::shared_ptr<const Json> shared_setup_;
  std::string steps_text_;
  std::vector<std::uint32_t> step_ends_;
  std::unique_ptr<Playable> game_;
  std::size_t rolls_ = 0;
  bool last_step_by_person_ = false;
  // The game before the steps that can be undone, so that undo need replay only those.
  std::unique_ptr<const Playable> fallback_;
  Counts at_fallback_;
};

inline Json side_json(std::optional<Side> side) { return side ? Json(key_of(*side)) : Json(); }

}  // namespace leeward::session
