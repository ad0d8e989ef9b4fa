// Which steps are legal.
#include "battle/charge.hpp"
#include "battle/fire.hpp"
#include "battle/melee.hpp"
#include "battle/movement.hpp"
#include "battle/state.hpp"
#include "core/overloaded.hpp"

namespace leeward::battle {
namespace {

bool moves_are_wanted(Stage stage) {
  return stage == Stage::Deploy || stage == Stage::Move || stage == Stage::Breakthrough;
}
bool ends_with_done(Stage stage) { return moves_are_wanted(stage) || stage == Stage::Aim || stage == Stage::Declare; }

Objection chance_objection(const State& state, Chance chance) {
  if (state.to_act() != Actor::Chance) return "no die is to be rolled now";
  for (const Outcome<Chance>& outcome : state.outcomes()) {
    if (outcome.step == chance) return {};
  }
  return state.stage == Stage::DrawCard ? "that card cannot be in the deck" : "this die has no such face";
}

Objection route_objection(const State& state, ChooseRoute choice) {
  if (state.stage != Stage::ChooseRoute) return "no route is to be chosen now";
  return choice.route < state.scenario->brigades[state.brigade].routes.size() ? Objection() : "there is no such route";
}

Objection ground_objection(const State& state, TakeGround choice) {
  if (state.stage != Stage::TakeGround) return "no ground is to be taken now";
  return may_take_ground(state, choice.unit) ? Objection() : "that unit did not win this melee";
}

void add_choices_of(const State& state, PieceId unit, std::vector<Step>& steps) {
  if (state.stage == Stage::Aim && state.profile(unit).side == state.deck.side) {
    for (const PieceId target : targets_of(state, unit)) {
      if (aim_objection(state, {unit, target}).empty()) steps.emplace_back(Aim{unit, target});
    }
  } else if (state.stage == Stage::Declare) {
    for (const Charge charge : charges_open_to(state, unit)) steps.emplace_back(charge);
  } else if (state.stage == Stage::TakeGround && may_take_ground(state, unit)) {
    steps.emplace_back(TakeGround{unit});
  }
}

}  // namespace

std::vector<Step> State::choices() const {
  std::vector<Step> steps;
  if (ends_with_done(stage)) steps.emplace_back(Done{});
  if (stage == Stage::ChooseRoute) {
    for (std::size_t route = 0; route < scenario->brigades[brigade].routes.size(); ++route) {
      steps.emplace_back(ChooseRoute{static_cast<std::uint8_t>(route)});
    }
  }
  for (PieceId unit = 0; unit < scenario->piece_count(); ++unit) add_choices_of(*this, unit, steps);
  return steps;
}

Objection State::objection(const Step& step) const {
  if (stage == Stage::Over) return "the battle is over";
  return std::visit(
      Overloaded{
          [&](Chance chance) { return chance_objection(*this, chance); },
          [&](Done) { return ends_with_done(stage) ? Objection() : "there is nothing to finish now"; },
          [&](ChooseRoute choice) { return route_objection(*this, choice); },
          [&](const Moves& ordered) {
            return moves_are_wanted(stage) ? moves_objection(*this, ordered) : "nothing can move now";
          },
          [&](Aim shot) { return stage == Stage::Aim ? aim_objection(*this, shot) : "no fire card is face up"; },
          [&](Charge charge) {
            return stage == Stage::Declare ? charge_objection(*this, charge) : "no charge can be declared now";
          },
          [&](TakeGround choice) { return ground_objection(*this, choice); },
      },
      step);
}

}  // namespace leeward::battle
