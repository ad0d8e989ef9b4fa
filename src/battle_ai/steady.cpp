// The player that fights like a club regular. docs/battle-opponents.md tells how.
#include "battle/fit.hpp"
#include "battle/leg.hpp"
#include "battle_ai/advice.hpp"
#include "battle_ai/draft.hpp"

namespace leeward::battle_ai {
namespace {

using namespace battle;

template <typename Steps>
Orders all_of(const State& view, const Steps& steps) {
  Draft draft(view);
  for (const auto& step : steps) draft.add_if_legal(step);
  return draft.done();
}

Orders advance(const State& view) {
  Draft draft(view);
  const Scenario& scenario = *view.scenario;
  for (PieceId id = 0; id < scenario.piece_count() && draft.open(); ++id) {
    const Pose& now = view.pieces[id].pose;
    if (!may_move(view, id) || now.in_town() || view.active != scenario.attacker) continue;
    if (view.pieces[id].allowance < full_allowance(view.rules(), view.profile(id).kind)) continue;
    std::optional<Pose> goal;
    for (std::size_t town = 0; town < scenario.towns.size(); ++town) {
      const Pose pose = scenario.garrison_pose(static_cast<TownId>(town));
      if (view.towns[town].owner == view.active) continue;
      if (!goal || length(vec(pose.at) - vec(now.at)) < length(vec(goal->at) - vec(now.at))) goal = pose;
    }
    const Fit fit = goal ? fit_move(draft.state(), {id, *goal}) : Fit{};
    if (fit.move) draft.add(Moves::of(*fit.move));
  }
  return draft.done();
}

}  // namespace

Orders play_steadily(const State& view, Generator& generator) {
  switch (view.stage) {
    case Stage::Move: return advance(view);
    case Stage::Aim: return all_of(view, sensible_shots(view));
    case Stage::Declare: return all_of(view, sensible_charges(view));
    case Stage::ChooseRoute:
    case Stage::TakeGround: return {generator.pick(view.choices())};
    default: return {Done{}};
  }
}

}  // namespace leeward::battle_ai
