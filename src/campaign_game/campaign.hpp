// A running campaign, with what a game that plays out its contacts needs besides the ordinary steps.
#pragma once

#include <memory>

#include "campaign/contact.hpp"
#include "narration/chronicle.hpp"
#include "scenario/setup.hpp"
#include "session/playable.hpp"
#include "solver/solution.hpp"

namespace leeward::campaign_game {

class Campaign : public session::Playable {
 public:
  // With all its secrets.
  virtual const campaign::State& state() const = 0;
  // Throws background::StillThinking on a thread that must not wait for it.
  virtual solver::Solution solution() const = 0;
  virtual std::unique_ptr<Campaign> from_the_start() const = 0;
  virtual std::unique_ptr<Campaign> as_it_stands() const = 0;

  // Each of these is one step of the record. The first changes nothing else.
  virtual void pass_step() = 0;
  // Tells of a die that leads to a fight for the beach, and does not apply it.
  virtual void hold_on_beach(campaign::Die die) = 0;
  // With no bulletin, nothing was fought.
  virtual void settle(campaign::Contact contact, std::size_t row, const narration::Bulletin* bulletin) = 0;
};

std::unique_ptr<Campaign> start_campaign(const scenario::Setup& setup);

}  // namespace leeward::campaign_game
