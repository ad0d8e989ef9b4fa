// The map as the upper bound sees it, with every doubt settled in France's favour.
#pragma once

#include <compare>

#include "solver/gamble.hpp"
#include "solver/shores.hpp"

namespace leeward::solver {

// A ground is a band of London's mainland, or `abroad` for all other mainlands, or one small island.
struct Spot {
  int ground = 1;                // The best that a foothold can give, other than London.
  bool london_in_reach = false;  // Of a foothold.
  bool near_london = false;

  friend auto operator<=>(const Spot&, const Spot&) = default;
};

struct Terrain {
  // One kind of crossing and arrival.
  struct Approach {
    geo::BeachId example = 0;
    Arrival arrival;
    bool reaches_abroad = false;
  };
  struct Island {
    std::vector<Spot> far_beaches{};
    std::vector<Spot> far_ports{};  // Where its small craft may put in if France holds them.
  };
  struct Haven {
    geo::BeachId example = 0;
    int ground = 0;
  };

  Terrain(const Scenario& scenario, const Shores& shores, Miles march_unit);

  int band_at(Miles distance) const { return std::clamp(reach(distance), 1, abroad - 1); }
  int reach(Miles range) const { return (range.hundredths + unit.hundredths - 1) / unit.hundredths; }
  int grounds() const { return abroad + 1 + static_cast<int>(islands.size()); }

  Miles unit;
  int abroad = 0;
  std::vector<Island> islands;
  std::vector<Spot> spots;
  std::vector<std::uint16_t> spot_of_beach;
  std::vector<Spot> ports;    // Each as a place to start from.
  std::vector<Haven> havens;  // The ports off London's mainland, one for each ground and crossing.
  std::vector<Approach> approaches;
  std::vector<geo::BeachId> targets;  // One of each set whose voyages can end alike.
  std::vector<int> dockyard_bands;
  std::vector<int> furthest_partner;  // By band: the furthest from which a force can merge with one in it.

 private:
  Spot spot_at(const Scenario& scenario, const Place& place) const;
  void chart_ports(const Scenario& scenario, const Shores& shores);
  void chart_targets(const Scenario& scenario, const Shores& shores);
  void chart_merges(const Scenario& scenario);
  Island far_shore(const State& blank, geo::LandmassId island) const;

  std::vector<int> ground_of_landmass_;
  std::vector<int> town_bands_;
};

}  // namespace leeward::solver
