// The course of a campaign with fights: it halts at each contact for France's ruling, and waits out any battle.
#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "campaign_game/campaign.hpp"
#include "contact_game/contact_game.hpp"
#include "contact_game/fight.hpp"
#include "contact_game/ruling.hpp"

namespace leeward::contact_game {

class Proceedings {
 public:
  Proceedings(std::unique_ptr<campaign_game::Campaign> campaign, Dice dice);
  Proceedings restarted() const;
  Proceedings copied() const;

  void play_to(const session::Audience& audience);
  // As session::Playable::play.
  Json play(const Json& action);

  const campaign_game::Campaign& campaign() const { return *campaign_; }
  // Null but from a contact until it is settled or its die is chosen, a battle included.
  const Encounter* encounter() const { return encounter_.get(); }
  const Fight* fight() const { return fight_.get(); }
  bool in_contact() const { return encounter_ != nullptr; }

  // At a contact, and after its battle.
  bool awaits_ruling() const { return fight_ ? fight_->over() : in_contact(); }
  // The usual one first. A ruling must be awaited.
  std::vector<Ruling> rulings_open() const;
  // The battle that a contact offers, if it does. It is drawn up when it is first wanted.
  std::shared_ptr<const Battlefield> field_on_offer() const;

  bool last_step_is_final() const { return last_step_is_final_; }
  bool roll_is_routine() const;
  // The record's steps as the campaign's post-mortem reads them.
  const std::vector<Json>& outline() const { return outline_; }

 private:
  // The last battle drawn up. It is shared with restarts, so that undo need not draw it up again.
  struct Drawn {
    std::optional<Encounter> encounter;
    std::uint64_t variety = 0;
    std::shared_ptr<const Battlefield> field;
  };

  Json play_in_campaign(const Json& action);
  Json play_in_battle(const Json& action);
  Json rule_on_contact(Ruling ruling);
  Json rule_in_battle(Ruling ruling);
  void begin_fight(Ruling& ruling);
  void settle(std::size_t row, const narration::Bulletin* bulletin);
  void pass_step();
  void look_for_contact();
  bool offers_battle() const;

  std::unique_ptr<campaign_game::Campaign> campaign_;
  Dice dice_;
  session::Audience audience_{{true, false}};
  std::unique_ptr<const Encounter> encounter_;
  std::unique_ptr<Fight> fight_;
  std::shared_ptr<Drawn> drawn_ = std::make_shared<Drawn>();
  std::vector<Json> outline_;
  std::size_t bytes_ = 0;
  std::uint64_t contacts_met_ = 0;
  int fights_begun_ = 0;
  bool die_chosen_ = false;
  bool last_step_is_final_ = false;
};

}  // namespace leeward::contact_game
