#include "battle_game/opponent.hpp"

#include <functional>
#include <map>
#include <stdexcept>
#include <utility>

#include "battle_narration/shapes.hpp"

namespace leeward::battle_game {
namespace {

using OrdersFor = std::function<battle_ai::Orders(const battle::State&)>;

Action one_action(battle::State view, battle_ai::Orders first, const OrdersFor& more) {
  using battle::Stage;
  const auto ends_in_done = [](const battle_ai::Orders& steps) {
    return std::holds_alternative<battle::Done>(steps.back());
  };

  const auto some = [](battle_ai::Orders steps) {
    if (steps.empty()) throw std::logic_error("an opponent gave no orders");
    return steps;
  };

  Action action{.steps = some(std::move(first))};
  if (view.stage == Stage::Aim || view.stage == Stage::Declare) {
    action.verb = view.stage == Stage::Aim ? Verb::Fire : Verb::Charge;
    // A card's shots, or a phase's charges, are one action however many calls they take.
    for (std::size_t applied = 0; !ends_in_done(action.steps);) {
      while (applied < action.steps.size()) view.apply(action.steps[applied++]);
      for (const battle::Step& step : some(more(view))) action.steps.push_back(step);
    }
  } else if (view.stage == Stage::ChooseRoute) {
    action.verb = Verb::Route;
  } else if (view.stage == Stage::TakeGround) {
    action.verb = Verb::TakeGround;
  } else if (action.steps.size() > 1) {
    action.verb = Verb::Manoeuvre;
  } else if (!ends_in_done(action.steps)) {
    action.verb = Verb::Move;
  }
  return action;
}

}  // namespace

Json stances_after(const Action& action, const battle::Scenario& scenario) {
  std::map<battle::PieceId, battle::Pose> ends;
  for (const battle::Step& step : action.steps) {
    if (const auto* moves = std::get_if<battle::Moves>(&step)) {
      for (const battle::Move& move : moves->list) ends[move.piece] = move.to;
    }
  }
  Json stances = Json::array();
  for (const auto& end : ends) {
    stances.push_back(
        {{"piece", end.first}, {"stance", battle_narration::stance_json(scenario, end.first, end.second)}});
  }
  return stances;
}

Action action_of_opponent(std::string_view name, battle::State view, Generator& generator,
                          const session::Effort& effort) {
  const Commander commander(name);
  const OrdersFor orders = [&](const battle::State& now) { return commander.orders(now, generator, effort); };
  return one_action(view, orders(view), orders);
}

Json hint_json(const battle::State& view, Generator& generator, const session::Effort& effort) {
  const battle_search::Budget budget = search_budget(effort);
  const battle_search::Hint hint = battle_search::hint(view, generator, budget);
  const Action action = one_action(
      view, hint.orders, [&](const battle::State& now) { return battle_search::choose(now, generator, budget); });
  return {{"why", battle_search::in_words(*view.scenario, hint.reason)},
          {"deed", battle_search::deed_in_words(*view.scenario, hint.reason)},
          {"action", write_action(action, view)},
          {"moves", stances_after(action, *view.scenario)}};
}

}  // namespace leeward::battle_game
