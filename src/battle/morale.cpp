#include "battle/morale.hpp"

#include "battle/charge.hpp"
#include "battle/placing.hpp"
#include "battle/retreat.hpp"

namespace leeward::battle {
namespace {

void settle_test(State& state, PieceId unit, int die, Report report) {
  const MoraleTerms terms = morale_of(state, unit);
  const bool passed = terms.chance().passed_by(die == no_die ? 0 : die);
  Piece& piece = state.pieces[unit];
  piece.must_test = false;
  report(MoraleTested{unit, terms, die, passed});
  if (!passed) fall_back(state, unit, vec(piece.threat), Going::FallsBack, report);
}

}  // namespace

MoraleTerms morale_of(const State& state, PieceId unit) {
  const PieceId brigadier = state.scenario->brigadier_of(unit);
  return {state.level(unit), state.level(brigadier), distance(state, unit, brigadier).rounded_down()};
}

void test_morale_on(State& state, Report report) {
  for (; state.piece < state.scenario->piece_count(); ++state.piece) {
    if (!state.pieces[state.piece].must_test) continue;
    if (const int chance = morale_of(state, state.piece).chance().value; chance > 0 && chance < 100) {
      state.stage = Stage::TestMorale;
      return;
    }
    settle_test(state, state.piece, no_die, report);
  }
  state.piece = no_piece;
  begin_combat(state, report);
}

void resolve_morale(State& state, int die, Report report) {
  settle_test(state, state.piece, die, report);
  test_morale_on(state, report);
}

}  // namespace leeward::battle
