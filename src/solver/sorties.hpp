// Every voyage that the upper bound allows to an expedition, or to a force on a small island.
#pragma once

#include "solver/sortie.hpp"

namespace leeward::solver {

// Those that France may hold on a mainland.
enum class Ports : std::uint8_t { None, Lesser, Any };

// What a voyage meets.
struct Seas {
  bool blockade = true;
  Ports ports = Ports::None;
};

class Sorties {
 public:
  struct Choices {
    std::vector<Sortie> usual;
    std::vector<Sortie> to_island_port;
  };

  Sorties(const Relaxation& rules, const Roster& roster, double shipping);

  const Lodgings& lodgings() const { return lodgings_; }
  // Only the first is sure of its generals.
  const Choices& expedition(bool first, Seas seas) const { return expeditions_[first ? 1 : 0][index(seas)]; }
  const Choices& sailing(std::size_t kind, Seas seas) const { return sailings_[kind][index(seas)]; }
  const std::vector<Sortie>& small_craft(std::size_t kind, Seas seas) const {
    return small_craft_[kind][seas.ports == Ports::None ? 0 : 1];
  }

 private:
  using BySeas = std::array<Choices, 6>;
  using Endings = std::vector<Sortie::Ending>;

  static std::size_t index(Seas seas) { return (seas.blockade ? 3 : 0) + static_cast<std::size_t>(seas.ports); }

  void add_voyages(const Venture::Launch& launch, bool blockade, bool aim_by_aim, BySeas& choices);
  Sortie by_beach(const Crossing& crossing, const Terrain::Approach& approach, bool aim_by_aim);
  Sortie by_gamble(const State& launched, const Gamble& gamble, const Terrain::Approach* approach, bool to_island,
                   const std::vector<SpotId>& ports);
  Endings storming_island(const Force& troops, bool near_london) const;
  void add_small_craft(std::size_t kind, const Force& force);

  const Relaxation* rules_;
  const Roster* roster_;
  double shipping_;
  Lodgings lodgings_;
  std::array<BySeas, 2> expeditions_;
  std::vector<BySeas> sailings_;
  std::vector<std::array<std::vector<Sortie>, 2>> small_craft_;
};

}  // namespace leeward::solver
