// A game in which nothing happens unasked: every decision and every die is its driver's.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string_view>
#include <vector>

#include "session/session.hpp"

namespace leeward::protocol {

class DrivenGame {
 public:
  // From a new-game request that names no players. Throws BadInput.
  static DrivenGame started(Json request, bool british_side, std::uint64_t seed_if_none_given);
  // The game is at its start, and is taken through the record's steps.
  DrivenGame(session::Record record, std::unique_ptr<session::Playable> game);
  // Takes over a game as it stands.
  explicit DrivenGame(const session::Session& session) : DrivenGame(session.record(), session.game().restarted()) {}

  DrivenGame copy() const;

  const session::Playable& game() const { return *game_; }
  // Its record, but for the steps.
  const session::Record& header() const { return *header_; }
  std::size_t steps() const { return steps_.size(); }
  session::Record record() const;
  // It throws BadInput, and says who is to act, unless a side is to decide or a die to be rolled.
  void require_decision() const;
  void require_roll() const;

  // These return the step as it is recorded. They throw BadInput, and change nothing, if it is not legal.
  Json apply(const Json& action);
  // With the game's own seed, the dice are those that `leeward play` would roll.
  Json roll(std::optional<std::uint64_t> seed = std::nullopt);
  void undo(std::size_t steps);

  Json view(Seat seat, std::optional<std::size_t> entries_held) const;
  Json outcomes() const;
  Generator whim(std::optional<std::uint64_t> seed = std::nullopt) const;
  Json action_of(std::string_view opponent, Generator generator, const session::Effort& effort) const;

 private:
  DrivenGame(std::shared_ptr<const session::Record> header, std::unique_ptr<session::Playable> game)
      : header_(std::move(header)), game_(std::move(game)) {}
  DrivenGame replayed(std::size_t steps) const;
  Json take(const Json& action);

  // Copies share these, since a search makes many.
  std::shared_ptr<const session::Record> header_;
  std::vector<std::shared_ptr<const Json>> steps_;
  std::unique_ptr<session::Playable> game_;
  std::size_t rolls_ = 0;
  bool dice_were_named_ = false;
};

// "french", "british", "chance" or null.
Json actor_json(Actor actor);

}  // namespace leeward::protocol
