// Every beach, by what can come of aiming at it and of landing on it.
#pragma once

#include <functional>
#include <map>
#include <optional>
#include <tuple>
#include <utility>

#include "campaign/voyage.hpp"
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

// One expedition, or one force in captured shipping, against every target that it might choose. Each of its forces
// multiplies France's chance of failure by a factor, which is worked out once for each kind of shore.
template <typename Factor>
class Enterprise {
 public:
  // The voyage as it would stand if it were bound for this beach.
  using Launch = std::function<State(geo::BeachId)>;
  // For troops who land on a beach or, with none, for a force that ends in a held port.
  using Weigh = std::function<Factor(const Force&, std::optional<geo::BeachId>)>;

  Enterprise(const Shores& shores, const campaign::Map& map, Launch launch, Weigh weigh)
      : shores_(&shores), map_(&map), launch_(std::move(launch)), weigh_(std::move(weigh)) {}

  const Crossing& crossing(geo::BeachId target) { return route(target).crossing; }

  Factor mean(geo::BeachId target) {
    return mean(target, [](std::size_t /*troops*/, geo::BeachId /*beach*/, const Factor& usual) { return usual; });
  }

  // `amend(troops, beach, usual)` gives the factor on one beach, from that of its kind.
  template <typename Amend>
  Factor mean(geo::BeachId target, const Amend& amend) {
    Route& way = route(target);
    const std::span<const Landfall> landfalls = shores_->landfalls(target);
    factors_.clear();
    for (std::size_t troops = 0; troops < way.crossing.troops().size(); ++troops) {
      for (const Landfall& landfall : landfalls) {
        const ShoreKind kind = shores_->kind(landfall.beach);
        std::optional<Factor>& usual = way.ashore[troops * shores_->examples().size() + kind];
        if (!usual) usual = weigh_(way.crossing.troops()[troops], shores_->examples()[kind]);
        factors_.push_back(amend(troops, landfall.beach, *usual));
      }
    }
    const auto ashore = [&](std::size_t troops, std::size_t index) {
      return factors_[troops * landfalls.size() + index];
    };
    return way.crossing.mean(landfalls, ashore, [&](std::size_t force) { return way.in_port[force]; });
  }

 private:
  struct Route {
    Crossing crossing;
    std::vector<std::optional<Factor>> ashore{};  // By troops and kind of shore.
    std::vector<Factor> in_port{};
  };

  Route& route(geo::BeachId target) {
    std::optional<Route>& known = routes_[static_cast<std::size_t>(crossing_roll(*map_, target))];
    if (known) return *known;
    Route& fresh = known.emplace(Route{Crossing(launch_(target))});
    fresh.ashore.resize(fresh.crossing.troops().size() * shores_->examples().size());
    for (const Force& force : fresh.crossing.in_port()) fresh.in_port.push_back(weigh_(force, std::nullopt));
    return fresh;
  }

  const Shores* shores_;
  const campaign::Map* map_;
  Launch launch_;
  Weigh weigh_;
  std::vector<Factor> factors_;                                      // For the latest target, by troops and landfall.
  std::array<std::optional<Route>, campaign::roll_count> routes_{};  // By the roll for the crossing.
};

// An enterprise whose forces play apart, and may meet British zones.
class Venture {
 public:
  // The factor by which a force, on a beach or in a held port, multiplies France's chance of failure.
  using Failure = std::function<double(const Force&)>;
  using Launch = Enterprise<double>::Launch;

  Venture(const Shores& shores, const campaign::Map& map, Launch launch, Failure failure);

  // Landfalls in one of the state's zones are then weighed by this, once for each kind of shore and number of units.
  void guard(const State& state, Failure guarded);

  // `spared` is by beach, if it is given: the share of a force's chance that Britain's deployment leaves it.
  double failure(geo::BeachId target, std::span<const float> spared = {});
  const Crossing& crossing(geo::BeachId target) { return enterprise_.crossing(target); }

 private:
  const Shores* shores_;
  const campaign::Map* map_;
  Enterprise<double> enterprise_;
  const State* zones_ = nullptr;
  Failure guarded_;
  // By the crossing, troops, kind of shore and British units.
  std::map<std::tuple<campaign::Roll, std::size_t, ShoreKind, int>, double> in_zones_;
};

}  // namespace leeward::solver
