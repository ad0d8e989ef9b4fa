#include "battle/sequence.hpp"

#include "battle/flank_march.hpp"
#include "battle/movement.hpp"
#include "battle/placing.hpp"

namespace leeward::battle {
namespace {

void begin_half_bound(State& state, Side side, Report report) {
  state.active = side;
  if (side == state.scenario->attacker) ++state.bound;
  state.phase = Phase::Movement;
  report(PhaseBegins{state.bound, state.phase, side});
  // Before any flank march arrives, because it does not move until the next bound.
  grant_allowances(state);
  open_movement(state, report);
}

// A battery dices only once it is on the table, so that the roll gives no flank march away.
void issue_rounds_on(State& state, Report report) {
  for (PieceId id = 0; id < state.scenario->piece_count(); ++id) {
    if (state.profile(id).kind != Kind::Battery || !state.pieces[id].on_table() || state.pieces[id].has_had_rounds)
      continue;
    state.piece = id;
    state.stage = Stage::IssueRounds;
    return;
  }
  state.piece = no_piece;
  state.stage = Stage::Move;
  if (state.phase == Phase::Deployment) begin_half_bound(state, state.scenario->attacker, report);
}

}  // namespace

void begin_deployment(State& state, Side side, Report report) {
  state.active = side;
  report(PhaseBegins{0, Phase::Deployment, side});
  deploy_on(state, report);
}

void deploy_on(State& state, Report report) {
  if (ask_for_routes(state, report)) return;
  state.stage = Stage::Deploy;
  if (!state.scenario->armies[state.active].zone) end_deployment(state, report);
}

void end_deployment(State& state, Report report) {
  for (std::size_t town = 0; town < state.scenario->towns.size(); ++town) {
    const PieceId garrison = state.towns[town].garrison;
    if (garrison != no_piece && state.profile(garrison).side == state.active)
      occupy(state, static_cast<TownId>(town), report);
  }
  if (state.active == state.scenario->defender()) {
    begin_deployment(state, state.scenario->attacker, report);
  } else {
    issue_rounds_on(state, report);
  }
}

void issue_rounds(State& state, int die, Report report) {
  Piece& battery = state.pieces[state.piece];
  battery.rounds = state.rules().fire.rounds[static_cast<std::size_t>(die - 1)];
  battery.has_had_rounds = true;
  report(RoundsIssued{state.piece, die, battery.rounds});
  issue_rounds_on(state, report);
}

void open_movement(State& state, Report report) {
  if (!roll_for_legs(state, report)) issue_rounds_on(state, report);
}

void end_half_bound(State& state, Report report) {
  const Scenario& scenario = *state.scenario;
  for (std::size_t town = 0; town < scenario.towns.size(); ++town) state.towns[town].just_lost_garrison = false;
  if (state.active == scenario.attacker || state.bound < scenario.bounds) {
    begin_half_bound(state, enemy_of(state.active), report);
    return;
  }
  state.stage = Stage::Over;
  state.phase = Phase::Over;
  report(BattleEnds{state.winner().value_or(scenario.attacker), state.points(scenario.attacker)});
}

}  // namespace leeward::battle
