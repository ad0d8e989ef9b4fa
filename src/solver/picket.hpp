// Britain's answer to a known mix of French landings.
#pragma once

#include "solver/stakes.hpp"
#include "solver/watch.hpp"

namespace leeward::solver {

class Picket {
 public:
  // `beaches` is in order, and holds every beach that the French may reach.
  Picket(const Stakes& stakes, const Watch& watch, std::vector<geo::BeachId> beaches);

  // `landings` is the chance of each, by beach and then troops.
  void expect(const std::vector<double>& landings, int on_london);
  // Places one more unit where it does most, and returns its station.
  std::size_t add_best();
  void add(std::size_t station, int units);
  void clear() { cover_.assign(beaches_.size(), 0); }
  double payoff() const;

  int cover(std::size_t beach_index) const { return cover_[beach_index]; }
  const std::vector<geo::BeachId>& beaches() const { return beaches_; }

 private:
  struct Reach {
    std::size_t station = 0;
    std::size_t first = 0;  // In `spans_`.
    std::size_t end = 0;
  };

  double stake(std::size_t index, int units) const {
    return stakes_at_[index * levels_ + std::min<std::size_t>(units, levels_ - 1)];
  }

  const Stakes* stakes_;
  std::size_t levels_;
  std::vector<geo::BeachId> beaches_;
  std::vector<Reach> reaches_;                              // Of the stations that cover any of them.
  std::vector<std::pair<std::size_t, std::size_t>> spans_;  // In `beaches_`.
  std::vector<double> stakes_at_;                           // By beach and then units covering it.
  std::vector<int> cover_;
  std::vector<double> savings_;
};

}  // namespace leeward::solver
