// A sitting at a campaign.
#pragma once

#include "terminal/sitting.hpp"

namespace leeward::terminal {

class CampaignSitting : public Sitting {
 public:
  using Sitting::Sitting;

 protected:
  std::string help() const override;
  std::string tally() const override;
  bool is_own(const Json& view) const override { return view.at("game") == "campaign"; }
  void ask_for_roll() override;
  void decide() override;
};

}  // namespace leeward::terminal
