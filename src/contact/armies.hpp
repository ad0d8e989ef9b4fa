// The two orders of battle.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "contact/situation.hpp"
#include "tabletop/plane.hpp"

namespace leeward::contact {

struct Corps {
  std::string name;
  std::string sheet{};
  int stands = 1;
  tabletop::Vec at{};
  bool in_column = false;
  std::optional<std::size_t> garrisons{};  // One of the site's objectives.
};

struct Command {
  std::string name;
  Corps brigadier;
  std::vector<Corps> battalions;
  std::vector<Corps> batteries;
};

struct Host {
  std::string commander;
  int leadership = 0;  // Its brigadiers' first level.
  std::vector<Command> brigades;
};

// The odds against France, from 0. Each rung adds to the garrison, and the highest also shake and thin the French.
inline constexpr int highest_rung = 23;

Host french_host(const Situation& situation, int rung, std::uint64_t variety);
Host british_host(const Situation& situation, int rung, std::uint64_t variety);

int french_battalions(const Situation& situation);
// The lowest rung at which the garrison has so many stands.
int rung_with(double stands);

}  // namespace leeward::contact
