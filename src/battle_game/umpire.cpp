#include "battle_game/umpire.hpp"

#include <fmt/format.h>

#include "battle/leg.hpp"
#include "battle_narration/wording.hpp"
#include "core/bad_input.hpp"
#include "core/overloaded.hpp"
#include "text/prose.hpp"

namespace leeward::battle_game {
namespace {

using namespace battle;
using battle_narration::name_of;

// The first of a group that the rules will not have, along with those before it.
PieceId at_fault(const State& state, const Moves& moves) {
  Moves first_few;
  for (const Move& move : moves.list) {
    first_few.list.push_back(move);
    if (!state.objection(first_few).empty()) return move.piece;
  }
  return moves.list[0].piece;
}

[[noreturn]] void refuse(const State& state, const Step& step, Objection objection) {
  const Scenario& scenario = *state.scenario;
  const std::string deed = std::visit(
      Overloaded{
          [&](const Moves& moves) {
            return fmt::format("{} cannot {}", name_of(scenario, at_fault(state, moves)),
                               state.stage == Stage::Deploy ? "deploy there" : "make that move");
          },
          [&](const Aim& shot) {
            return fmt::format("{} cannot fire on {}", name_of(scenario, shot.unit), name_of(scenario, shot.target));
          },
          [&](const Charge& charge) {
            return fmt::format(
                "{} cannot close on {}", name_of(scenario, charge.unit),
                charge.target == no_piece ? scenario.towns[charge.empty_town].name : name_of(scenario, charge.target));
          },
          [&](const TakeGround& taking) { return name_of(scenario, taking.unit) + " cannot take the ground"; },
          [](const auto& /*other*/) { return std::string(); },
      },
      step);
  throw BadInput(deed.empty() ? std::string(objection)
                              : fmt::format("{}: {}", text::capitalised(deed), reason_for(objection, state)));
}

void take_step(const Step& step, State& state, std::vector<Event>& events) {
  if (const Objection objection = state.objection(step); !objection.empty()) refuse(state, step, objection);
  state.apply(step, Report(events));
}

}  // namespace

std::string reason_for(Objection objection, const State& state) {
  if (objection != too_close) return std::string(objection);
  return fmt::format("no closer than {} to an enemy", battle_narration::inches(state.rules().movement.stand_off));
}

void carry_out(const Action& action, State& state, std::vector<Event>& events) {
  if (action.steps.size() == 1) {
    take_step(action.steps.front(), state, events);
    return;
  }
  State trial = state;
  for (const Step& step : action.steps) {
    if (trial.stage != state.stage || trial.to_act() != state.to_act()) {
      throw BadInput("only the last move of a manoeuvre may call for a die or end the decision");
    }
    take_step(step, trial, events);
  }
  state = trial;
}

void check_order(const Action& action, const State& state, Side side) {
  const auto require = [&](bool sound, PieceId piece, std::string_view otherwise) {
    if (!sound) throw BadInput(fmt::format("{} {}", text::capitalised(name_of(*state.scenario, piece)), otherwise));
  };
  for (const PieceId unit : action.units) {
    require(state.profile(unit).side == side, unit, "will take no orders from the enemy");
    require(state.is_unit(unit), unit, "is a brigadier, and does not fire");
    require(state.pieces[unit].where != Whereabouts::Lost, unit, "has been lost");
    require(action.order.kind != StandingOrder::Kind::SaveRounds || state.profile(unit).kind == Kind::Battery, unit,
            "cannot save rounds: only a battery can");
  }
  if (const PieceId target = action.order.target; target != no_piece) {
    require(state.profile(target).side != side && state.is_unit(target) && state.pieces[target].on_table(), target,
            "cannot be a target: name an enemy unit that is on the table");
  }
}

}  // namespace leeward::battle_game
