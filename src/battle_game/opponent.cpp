#include "battle_game/opponent.hpp"

#include <stdexcept>

#include "battle_ai/opponents.hpp"
#include "text/names.hpp"

namespace leeward::battle_game {

Action action_of_opponent(std::string_view name, battle::State view, Generator& generator) {
  using battle::Stage;
  const battle_ai::Opponent& player =
      battle_ai::opponents.at(text::index_of("opponent", name, text::names_of(battle_ai::opponents)));
  const auto next_steps = [&] {
    battle_ai::Orders steps = player.choose(view, generator);
    if (steps.empty()) throw std::logic_error("an opponent gave no orders");
    return steps;
  };
  const auto ends_in_done = [](const battle_ai::Orders& steps) {
    return std::holds_alternative<battle::Done>(steps.back());
  };

  Action action{.steps = next_steps()};
  if (view.stage == Stage::Aim || view.stage == Stage::Declare) {
    action.verb = view.stage == Stage::Aim ? Verb::Fire : Verb::Charge;
    // A card's shots, or a phase's charges, are one action however many calls they take.
    for (std::size_t applied = 0; !ends_in_done(action.steps);) {
      while (applied < action.steps.size()) view.apply(action.steps[applied++]);
      for (const battle::Step& step : next_steps()) action.steps.push_back(step);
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

}  // namespace leeward::battle_game
