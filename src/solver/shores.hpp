// Every beach, by what can come of aiming at it and of landing on it.
#pragma once

#include <functional>
#include <map>
#include <optional>
#include <tuple>

#include "solver/crossing.hpp"
#include "solver/roads.hpp"

namespace leeward::solver {

// Beaches of one kind give the same reception and the same start towards London.
using ShoreKind = std::uint16_t;

class Shores {
 public:
  Shores(const Scenario& scenario, const Roads& roads);

  std::size_t size() const { return shores_.size(); }
  std::span<const Landfall> landfalls(geo::BeachId target) const {
    return {landfalls_.data() + shores_[target].first_landfall, shores_[target].landfall_count};
  }
  // While France holds no port.
  bool open(geo::BeachId beach) const { return shores_[beach].open; }
  // The town that gives the shortest road, or no_site to stay. Nothing if more than the road must be weighed.
  std::optional<campaign::SiteId> plain_foothold(geo::BeachId beach) const { return shores_[beach].foothold; }

  ShoreKind kind(geo::BeachId beach) const { return shores_[beach].kind; }
  // One beach of each kind.
  const std::vector<geo::BeachId>& examples() const { return examples_; }

 private:
  struct Shore {
    std::uint32_t first_landfall = 0;
    std::uint8_t landfall_count = 0;
    bool open = false;
    std::optional<campaign::SiteId> foothold{};
    ShoreKind kind = 0;
  };

  std::vector<Shore> shores_;
  std::vector<Landfall> landfalls_;
  std::vector<geo::BeachId> examples_;
};

// One expedition, or one force in captured shipping, against every target that it might choose.
class Venture {
 public:
  // The factor by which a force, on a beach or in a held port, multiplies France's chance of failure.
  using Failure = std::function<double(const Force&)>;
  // The voyage as it would stand if it were bound for this beach.
  using Launch = std::function<State(geo::BeachId)>;

  Venture(const Shores& shores, const campaign::Map& map, Launch launch, Failure failure);

  // Landfalls in one of the state's zones are then weighed by this, once for each kind of shore and number of units.
  void guard(const State& state, Failure guarded);

  // `spared` is by beach, if it is given: the share of a force's chance that Britain's deployment leaves it.
  double failure(geo::BeachId target, std::span<const float> spared = {});
  const Crossing& crossing(geo::BeachId target) { return route(target).crossing; }

 private:
  struct Route {
    Crossing crossing;
    std::vector<double> ashore;  // By troops and kind of shore. Negative until it is needed.
    std::vector<double> in_port;
    std::map<std::tuple<std::size_t, ShoreKind, int>, double> guarded;  // By troops, kind and British units.
  };

  Route& route(geo::BeachId target);

  const Shores* shores_;
  const campaign::Map* map_;
  Launch launch_;
  Failure failure_;
  const State* zones_ = nullptr;
  Failure guarded_;
  std::vector<double> factors_;                                      // For the latest target, by troops and landfall.
  std::array<std::optional<Route>, campaign::roll_count> routes_{};  // By the roll for the crossing.
};

}  // namespace leeward::solver
