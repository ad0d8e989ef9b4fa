// The player that fights like a club regular. docs/battle-opponents.md tells how.
#include "battle_ai/advice.hpp"
#include "battle_ai/phases.hpp"

namespace leeward::battle_ai {
namespace {

template <typename Steps>
Orders and_done(const Steps& steps) {
  Orders orders(steps.begin(), steps.end());
  orders.emplace_back(battle::Done{});
  return orders;
}

}  // namespace

Orders play_steadily(const battle::State& view, Generator& generator) {
  using battle::Stage;
  switch (view.stage) {
    case Stage::ChooseRoute: return {choose_route(view, generator)};
    case Stage::Deploy: return deploy(view, generator);
    case Stage::Move: return manoeuvre(view);
    case Stage::Aim: return and_done(sensible_shots(view));
    case Stage::Declare: return and_done(sensible_charges(view));
    case Stage::TakeGround: return {choose_ground_taker(view)};
    case Stage::Breakthrough: return break_through(view);
    default: return {};
  }
}

}  // namespace leeward::battle_ai
