// The map as the upper bound sees it, with every doubt settled in France's favour.
#pragma once

#include <compare>

#include "solver/gamble.hpp"
#include "solver/shores.hpp"

namespace leeward::solver {

// Where a force can start from, once it is inland.
struct Spot {
  int ground = 1;                // The best that a foothold can give, other than London or a dockyard.
  int dockyard = 0;              // The ground of the best dockyard in reach of a foothold, or 0.
  bool london_in_reach = false;  // Of a foothold.
  bool near_london = false;

  friend auto operator<=>(const Spot&, const Spot&) = default;
};
using SpotId = std::uint16_t;

// The grounds are London, the bands of its mainland, all other mainlands, all small islands, and then each dockyard.
// A force in a band can do all that one further out can.
struct Terrain {
  // The targets that have one kind of crossing, and the same chances of their landfalls.
  struct Approach {
    geo::BeachId example = 0;
    bool island = false;
    Arrival arrival;
    std::vector<Landfall> landfalls{};        // The example's, with any on target first.
    std::vector<std::vector<SpotId>> aims{};  // By target and landfall. None is worse than another throughout.
  };

  Terrain(const Scenario& scenario, const Shores& shores, Miles march_unit);

  int band_at(Miles distance) const;
  int reach(Miles range) const { return (range.hundredths + unit.hundredths - 1) / unit.hundredths; }
  int island() const { return abroad + 1; }
  int first_dockyard() const { return abroad + 2; }
  int grounds() const { return first_dockyard() + static_cast<int>(dockyard_bands.size()); }
  int band_of(int ground) const {
    return ground < first_dockyard() ? ground : dockyard_bands[ground - first_dockyard()];
  }
  bool stands_for_next(int ground) const {
    return ground >= first_dockyard() ? ground + 1 < grounds() : ground > 0 && ground + 1 < abroad;
  }
  bool may_meet(int ground, int other) const {
    return band_of(ground) <= furthest_partner[other] && band_of(other) <= furthest_partner[ground];
  }

  Miles unit;
  int abroad = 0;
  std::vector<int> dockyard_bands;  // Of those on London's mainland, the nearest first.
  std::vector<Spot> spots;
  std::vector<SpotId> beaches;       // On a mainland.
  std::vector<SpotId> ports;         // On a mainland.
  std::vector<SpotId> lesser_ports;  // All but those that give the best start for London.
  int best_port_band = 0;            // The furthest of those best.
  std::vector<SpotId> far_beaches;   // Where small craft may land.
  std::vector<SpotId> far_ports;     // Where they may put in, if France holds the port.
  std::vector<Approach> approaches;
  std::vector<int> furthest_partner;  // By ground: the worst from which a force can merge with one on it.

 private:
  SpotId spot_at(const Scenario& scenario, const Place& place);
  void chart_towns(const Scenario& scenario);
  void chart_ports(const Scenario& scenario);
  void chart_far_shore(const State& blank, geo::LandmassId island);
  void chart_targets(const Scenario& scenario, const Shores& shores);
  void chart_merges(const Scenario& scenario);
  void consider(Approach& approach, const std::vector<SpotId>& aim) const;

  std::vector<int> town_bands_;
  std::vector<int> town_dockyards_;
};

}  // namespace leeward::solver
