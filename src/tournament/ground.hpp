// What a tournament is played on.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "battle/scenario.hpp"
#include "campaign/scenario.hpp"
#include "document/json.hpp"

namespace leeward::tournament {

// A campaign, a battle, or a run of invented battles that are reported as one.
struct Ground {
  static constexpr std::uint64_t most_invented = 10'000;
  static constexpr std::uint64_t highest_seed = UINT32_MAX;

  std::string title;
  std::shared_ptr<const campaign::Scenario> campaign{};
  std::vector<battle::Scenario> battles{};
  std::uint64_t first_seed = 0;  // Of the invented ones.

  bool is_battle() const { return campaign == nullptr; }
  std::size_t scenarios() const { return is_battle() ? battles.size() : 1; }
};

// From a new-game request's keys for the scenario and rules. These throw BadInput.
Ground ground_of(const Json& request);
// The request gives only the rules.
Ground invented_ground(const Json& request, std::uint64_t first_seed, std::uint64_t last_seed);

}  // namespace leeward::tournament
