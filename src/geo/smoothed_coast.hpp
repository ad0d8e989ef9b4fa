// Distance along a mainland's coast as a ship would reckon it, passing the mouths of lochs and creeks.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "geo/coast.hpp"

namespace leeward::geo {

// The shortest circuit of the land that follows the shore or cuts across water no more than three miles at a time.
class SmoothedCoast {
 public:
  // The beaches are those of the outline, starting at its first corner and including every corner. The circuit
  // calls at the corner nearest to each of the estuaries.
  SmoothedCoast(std::span<const Point> outline, std::span<const Point> estuaries, std::span<const Beach> beaches);

  // Beaches are counted from the outline's first. One inside an inlet starts from its mouth, and is never the answer.
  std::size_t along(std::size_t beach, Direction direction, Miles distance) const;

 private:
  struct Landfall {
    std::int32_t station = 0;
    std::uint32_t beach = 0;
  };

  std::int32_t circuit_ = 0;
  std::vector<std::int32_t> stations_;  // How far round the circuit each beach is.
  std::vector<Landfall> landfalls_;     // The beaches on the open coast, by station.
};

}  // namespace leeward::geo
