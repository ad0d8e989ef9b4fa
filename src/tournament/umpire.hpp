// Plays a tournament's games, one at a time. Each thread has its own copy, and so its own outside programs.
#pragma once

#include <map>
#include <memory>
#include <tuple>

#include "tournament/outsider.hpp"
#include "tournament/tournament.hpp"

namespace leeward::tournament {

struct Fixture {
  std::size_t ground = 0;
  std::size_t scenario = 0;  // Of that ground's.
  std::uint64_t pair = 0;
  BySide<std::size_t> entrants;
};

class Umpire {
 public:
  // The tournament must outlive it. A campaign is solved here if `best` has entered.
  explicit Umpire(const Tournament& tournament);

  Side winner_of(const Fixture& fixture);

 private:
  Side winner_with_outsiders(const Fixture& fixture, std::uint64_t number);
  Outsider& outsider(std::size_t entrant);

  const Tournament* tournament_;
  // By ground, French entrant and British entrant.
  std::map<std::tuple<std::size_t, std::size_t, std::size_t>, simulation::Match> campaign_matches_;
  std::map<std::size_t, std::shared_ptr<const session::Playable>> campaigns_;
  std::map<std::size_t, std::shared_ptr<Outsider>> outsiders_;  // Each is started when it is first wanted.
};

}  // namespace leeward::tournament
