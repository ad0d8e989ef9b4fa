// A voyage in two parts: who gets ashore, which depends little on the target, and where, which depends on nothing else.
#pragma once

#include <span>
#include <vector>

#include "solver/rehearsal.hpp"

namespace leeward::solver {

struct Landfall {
  geo::BeachId beach = 0;
  float ways = 0;  // Of the 216 that three dice can fall, so it is exact.

  double chance() const { return ways / 216.0; }
};

// Where a squadron that has made the crossing comes to the coast, if no port is French. The rest are driven home.
void add_landfalls(const State& blank, geo::BeachId target, std::vector<Landfall>& landfalls);

class Crossing {
 public:
  // The voyage is anywhere from its blockade to its first roll for arrival. The result serves any target with the same
  // crossing.
  explicit Crossing(const State& state);

  // Those who may stand on a beach, and those who may end in a French-held port.
  const std::vector<Force>& troops() const { return troops_; }
  const std::vector<Force>& in_port() const { return in_port_; }

  // The mean, over the voyage's outcomes, of the product of `ashore(troops, landfall)` and `harboured(force)` over
  // its forces, in the order in which they act. Each is given as an index.
  template <typename Ashore, typename Harboured>
  auto mean(std::span<const Landfall> landfalls, const Ashore& ashore, const Harboured& harboured) const;

  // The chance that these troops land at a landfall, given the chances of that one and of any.
  double chance_of(std::size_t troops, double here, double anywhere) const;

 private:
  static constexpr int nobody = -1;
  enum class Arrivals : std::uint8_t { None, One, Apart, Together };

  struct Case {
    Arrivals arrivals = Arrivals::None;
    int driven_home = 0;
    std::array<int, 2> ashore{nobody, nobody};
    std::array<int, 2> in_port{nobody, nobody};

    friend bool operator==(const Case&, const Case&) = default;
  };

  void arrive(const State& state, double chance);
  void disembark(State state, Case pattern, double chance);
  static double missing(const Case& pattern, double anywhere);

  std::vector<Force> troops_;
  std::vector<Force> in_port_;
  std::vector<std::pair<Case, double>> cases_;
};

template <typename Ashore, typename Harboured>
auto Crossing::mean(std::span<const Landfall> landfalls, const Ashore& ashore, const Harboured& harboured) const {
  using Value = decltype(ashore(0, 0));
  double anywhere = 0;
  for (const Landfall& landfall : landfalls) anywhere += landfall.chance();
  const auto at = [&](int troops, std::size_t index) { return troops == nobody ? Value{1} : ashore(troops, index); };

  Value total{0};
  for (const auto& entry : cases_) {
    const Case& pattern = entry.first;
    Value sum{pattern.arrivals == Arrivals::None ? 1.0 : 0.0};
    Value earlier_first{0};
    Value earlier_second{0};
    for (std::size_t index = 0; index < landfalls.size() && pattern.arrivals != Arrivals::None; ++index) {
      const double here = landfalls[index].chance();
      const Value first = at(pattern.ashore[0], index) * here;
      if (pattern.arrivals != Arrivals::Apart) {
        sum = sum + (pattern.arrivals == Arrivals::Together ? first * here : first);
        continue;
      }
      const Value second = at(pattern.ashore[1], index) * here;
      sum = sum + earlier_first * second + first * earlier_second;
      earlier_first = earlier_first + first;
      earlier_second = earlier_second + second;
    }
    for (const int force : pattern.in_port) {
      if (force != nobody) sum = sum * harboured(force);
    }
    total = total + sum * (entry.second * missing(pattern, anywhere));
  }
  return total;
}

// Whether a Crossing can still be made of this state.
bool before_arrival(const State& state);
bool sails_in(const campaign::Voyage& voyage, const Force& force);

}  // namespace leeward::solver
