#pragma once

#include <array>

#include "campaign/state.hpp"

namespace leeward::ai {

using Towns = FixedList<campaign::SiteId, campaign::most_sites>;

// The towns within this distance of London, the nearest first.
Towns towns_round_london(const campaign::Map& map, Miles distance);

inline constexpr std::uint16_t most_landings = 5;
using Landings = FixedList<geo::BeachId, most_landings>;

// Where a sensible Frenchman would land, the best first and well spread out: a quick crossing, just outside London's
// guard, and a short road. There is always at least one.
Landings promising_beaches(const campaign::State& view);

// The promising beaches before any British unit is placed, when they depend only on what France holds.
// It serves one scenario, and keeps its latest answers.
class LandingBook {
 public:
  struct Page {
    campaign::Sites held;
    Landings beaches;
    std::array<campaign::FrenchPortId, most_landings> ports{};  // The nearest to each.
  };

  const Page& look_up(const campaign::State& view) {
    return campaign::no_sites(view.held) && !pages_[0].beaches.empty() ? pages_[0] : turn_to_page(view);
  }

 private:
  const Page& turn_to_page(const campaign::State& view);

  // The first is for when France holds nothing.
  std::array<Page, 64> pages_{};
};

}  // namespace leeward::ai
