// The risk of each force and voyage with no British side, where one force's quarter helps those that act after it.
#pragma once

#include "solver/bequests.hpp"
#include "solver/prospects.hpp"
#include "solver/risk.hpp"
#include "solver/shores.hpp"

namespace leeward::solver {

// The start of a turn with no force ashore.
State turn_with(const Scenario& scenario, int turns_left);

class Teamwork {
 public:
  Teamwork(const Scenario& scenario, const Prospects& prospects, const Shores& shores);

  const Prospects& prospects() const { return *prospects_; }
  const Shores& shores() const { return *shores_; }

  // For a force that is left to itself, wherever it stands.
  Risk of(const State& state, const Force& force) const;
  // The same for troops who have just disembarked.
  Risk landed(const State& state, const Force& troops, geo::BeachId beach) const;
  // A voyage from this state against every target, while France holds no port.
  Enterprise<Risk> enterprise(const State& state, Venture::Launch launch) const;

 private:
  Risk of(const State& state, const Force& force, std::optional<campaign::SiteId> foothold) const;
  Risk inland(const State& state, const Force& force) const;

  const Prospects* prospects_;
  const Shores* shores_;
  std::vector<Bequests> bequests_;  // For each stage of the prospects.
};

}  // namespace leeward::solver
