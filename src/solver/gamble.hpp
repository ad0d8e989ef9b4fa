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
  // `launched` is at or just past its blockade. With no `arrival`, its target is taken to be a French-held port.
  Gamble(State launched, const Arrival* arrival);

  // `worth(part, berth)` is a Tally. Each force beyond the first `paid_for` is multiplied by `fee`.
  template <typename Worth>
  Tally mean(const Worth& worth, int paid_for, double fee) const {
    Tally total(0);
    for (const auto& entry : endings_) {
      Tally tally;
      int forces = 0;
      for (const Party& party : entry.first)
        tally = tally * worth(party.part, party.berth) * (++forces > paid_for ? fee : 1);
      if (forces == 2 && entry.first[0].berth == Berth::Adrift && entry.first[1].berth == Berth::Adrift) {
        tally = better_of(tally, worth(Part::Both, Berth::Adrift) * (paid_for == 0 ? fee : 1));
      }
      total = total + tally * entry.second;
    }
    return total;
  }

 private:
  struct Party {
    Part part = Part::First;
    Berth berth = Berth::Home;

    friend bool operator==(const Party&, const Party&) = default;
  };
  using Ending = FixedList<Party, 2>;

  void arrive(const State& state, const Arrival& arrival, std::size_t squadron, Ending ending, double chance);
  void enter_port(State state, double chance);
  void note(const State& state, Ending ending, double chance);

  std::vector<std::pair<Ending, double>> endings_;
};

}  // namespace leeward::solver
