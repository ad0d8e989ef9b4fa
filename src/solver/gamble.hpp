// A voyage for the upper bound, when France may hold ports: any squadron that drifts is taken to drift into one.
#pragma once

#include <vector>

#include "solver/rehearsal.hpp"
#include "solver/tally.hpp"

namespace leeward::solver {

enum class Part : std::uint8_t { First, Second, Both };
// Adrift is the best of the other three.
enum class Berth : std::uint8_t { Home, Beach, Port, Adrift };

// Of one squadron that has made the crossing.
struct Arrival {
  double on_target = 0;
  double adrift = 0;

  friend bool operator==(const Arrival&, const Arrival&) = default;
};

class Gamble {
 public:
  struct Party {
    Part part = Part::First;
    Berth berth = Berth::Home;

    friend bool operator==(const Party&, const Party&) = default;
  };
  using Ending = FixedList<Party, 2>;

  // `launched` is at or just past its blockade. With no `arrival`, its target is taken to be a French-held port.
  Gamble(State launched, const Arrival* arrival);

  const std::vector<std::pair<Ending, double>>& endings() const { return endings_; }
  // Then they may come ashore as one force.
  static bool both_adrift(const Ending& ending) {
    return ending.size() == 2 && ending[0].berth == Berth::Adrift && ending[1].berth == Berth::Adrift;
  }

  // `worth(part, berth)` is a Tally.
  template <typename Worth>
  Tally mean(const Worth& worth) const {
    Tally total(0);
    for (const auto& entry : endings_) {
      const Ending& ending = entry.first;
      Tally tally = ending.empty() ? Tally() : worth(ending[0].part, ending[0].berth);
      if (ending.size() == 2) tally = tally * worth(ending[1].part, ending[1].berth);
      if (both_adrift(ending)) tally = better_of(tally, worth(Part::Both, Berth::Adrift));
      total = total + tally * entry.second;
    }
    return total;
  }

 private:
  void arrive(const State& state, const Arrival& arrival, std::size_t squadron, Ending ending, double chance);
  void enter_port(State state, double chance);
  void note(const State& state, Ending ending, double chance);

  std::vector<std::pair<Ending, double>> endings_;
};

}  // namespace leeward::solver
