// Places on London's island, as bands of distance from London by road, and the halts that lead from band to band.
#pragma once

#include <vector>

#include "solver/rehearsal.hpp"

namespace leeward::solver {

// The goal itself is band 0. Band n reaches to n strides from it.
struct Scale {
  Miles unit;  // A march of n units is sure to cross n bands.
  int bands = 1;

  // A little short of the unit, because the chart rounds each march down to a hundredth of a mile.
  Miles stride() const { return unit - Miles{5}; }
  int band_at(Miles distance) const {
    return std::clamp((distance.hundredths + stride().hundredths - 1) / stride().hundredths, 1, bands - 1);
  }
  int reach(Miles range) const { return range.hundredths / unit.hundredths; }
};

class Roads {
 public:
  // Throws BadInput if London is on a small island.
  explicit Roads(const Scenario& scenario);

  const Scale& scale() const { return scale_; }
  bool serves(const Place& place) const { return place.landmass == london_.landmass; }
  int band(const Place& place) const;

  // The outer edge of a band that is nearer to London than `from`, on the shortest road. It is within `range`.
  Place halt(const Place& from, int band, Miles range) const;
  // In the first band, for a force that must leave London.
  Place way_out(Miles range) const;

  // Works out a road beforehand, so that play along it needs no geometry.
  void survey(const Place& from);

 private:
  struct Stop {
    geo::Point at;
    std::uint32_t road = 0;  // Where its halts begin in `halts_`.
    int band = 0;            // 0 marks an empty slot.
  };

  std::size_t slot_of(geo::Point at) const;
  geo::Point edge(geo::Point from, int band) const;
  void remember(const Stop& stop);

  const campaign::Map* map_;
  Place london_;
  Place furthest_;
  Scale scale_;
  std::vector<Stop> stops_;  // A hash table, with open addressing.
  std::size_t stop_count_ = 0;
  std::vector<geo::Point> halts_;
  campaign::Memo bands_off_road_;
};

}  // namespace leeward::solver
