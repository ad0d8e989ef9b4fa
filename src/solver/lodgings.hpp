// The ways in which a force can come to be on a mainland, numbered so that each is weighed once a turn for each role.
#pragma once

#include <map>

#include "solver/hope.hpp"

namespace leeward::solver {

using LodgingId = std::uint32_t;

class Lodgings {
 public:
  explicit Lodgings(const Relaxation& rules) : rules_(&rules) {}

  // The troops are at the best of these beaches, with their reception to come, or inland from the best of those spots.
  LodgingId add(const Force& troops, const std::vector<SpotId>& beaches, const std::vector<SpotId>& inland);

  // By lodging.
  std::vector<Tally> weigh(const Hope& hope) const;

 private:
  struct Troops {
    ConditionId condition = 0;
    std::array<Relaxation::Reception, 2> receptions{};  // Far from London and near it.
  };
  using Lodging = std::tuple<std::size_t, std::vector<SpotId>, std::vector<SpotId>>;

  const Relaxation* rules_;
  std::vector<Troops> troops_;
  std::map<std::array<int, 4>, std::size_t> troop_numbers_;
  std::map<Lodging, LodgingId> numbers_;
};

}  // namespace leeward::solver
