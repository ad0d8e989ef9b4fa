// Which battalions close, and on what.
#include <algorithm>

#include "battle/charge.hpp"
#include "battle_ai/advice.hpp"

namespace leeward::battle_ai {

using namespace battle;

std::vector<Charge> sensible_charges(const State& state) {
  std::vector<Charge> chosen;
  for (PieceId unit = 0; unit < state.scenario->piece_count(); ++unit) {
    if (state.profile(unit).side != state.active || state.pieces[unit].pose.in_town()) continue;
    for (const Charge charge : charges_open_to(state, unit)) {
      const auto same = [&](Charge other) {
        return other.target == charge.target && other.empty_town == charge.empty_town;
      };
      if (std::count_if(chosen.begin(), chosen.end(), same) >= (charge.target == no_piece ? 1 : 2)) continue;
      chosen.push_back(charge);
      break;
    }
  }
  return chosen;
}

}  // namespace leeward::battle_ai
