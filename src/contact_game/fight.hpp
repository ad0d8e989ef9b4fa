// A battle within a campaign, from the choice to fight it until the campaign takes up its result.
#pragma once

#include <memory>
#include <string>

#include "contact_game/battlefield.hpp"
#include "narration/chronicle.hpp"
#include "session/playable.hpp"

namespace leeward::contact_game {

class Fight {
 public:
  struct Opening {
    int number = 1;
    std::size_t step = 0;  // The record's steps, with the one that chose to fight.
    BySide<std::string> players;
  };

  Fight(const Encounter& encounter, std::shared_ptr<const Battlefield> field, Opening opening);
  Fight(const Fight& other);
  Fight& operator=(const Fight&) = delete;
  ~Fight() = default;

  int number() const { return opening_.number; }
  const session::Playable& battle() const { return *battle_; }
  const Battlefield& field() const { return *field_; }
  bool over() const { return battle_->winner().has_value(); }
  const std::string& player(Side side) const { return players_[side]; }
  BySide<bool> people() const;
  // The row that the battle would give if it ended now.
  std::size_t row() const { return field_->row_of(standing()); }

  Json play(const Json& action);
  void hand_over(Side side, std::string opponent);
  void see_with_hindsight(bool hindsight);

  // The battle's own, but that they count the record's steps and tell what is at stake.
  Json board(Seat seat) const { return with_stakes(battle_->board(seat)); }
  Json with_stakes(Json json) const;
  Json chronicle(Seat seat, std::size_t from) const;
  narration::Bulletin bulletin() const;

 private:
  // How France stood from one step of the record on.
  struct Turn {
    std::size_t step = 0;
    std::size_t row = 0;
    int points = 0;
    bool holds_key = false;
  };

  std::size_t last_step() const { return opening_.step + battle_steps_ + hand_overs_.size(); }
  contact::Standing standing() const;
  std::string account() const;
  std::string verdict() const;
  void note_standing();

  Encounter encounter_;
  std::shared_ptr<const Battlefield> field_;
  Opening opening_;
  BySide<std::string> players_;
  std::unique_ptr<session::Playable> battle_;
  std::size_t battle_steps_ = 0;
  // How many steps the battle had taken at each hand-over, which is a step of the record but not of the battle.
  std::vector<std::size_t> hand_overs_;
  std::vector<Turn> course_;
  bool hindsight_ = false;
};

narration::Bulletin bulletin_of_entry(const Encounter& encounter, std::size_t row);

}  // namespace leeward::contact_game
