// The places on London's coast where Britain may stand, a few miles apart, and the beaches that each one covers.
#pragma once

#include <vector>

#include "campaign/scenario.hpp"

namespace leeward::solver {

struct Deployment {
  std::vector<std::size_t> stations{};  // The most useful first. The other units stand on London.
  std::uint32_t weight = 0;
};

struct Watch {
  struct Run {
    geo::BeachId first = 0;
    geo::BeachId last = 0;
  };
  struct Station {
    geo::BeachId beach = 0;
    std::vector<Run> covers{};
  };

  explicit Watch(const campaign::Scenario& scenario);

  // A beach appears once for each station that covers it.
  std::vector<geo::BeachId> covered_by(const std::vector<std::size_t>& manned) const;

  std::vector<Station> stations;
};

}  // namespace leeward::solver
