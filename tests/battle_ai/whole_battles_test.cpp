// What holds for a player over whole battles.
#include <set>
#include <utility>

#include "battle/charge.hpp"
#include "battle/fire.hpp"
#include "battle_ai/play.hpp"

namespace leeward::battle::test {
namespace {

// Where some orders leave the table.
State after_orders(const State& table, const State& shown) {
  Generator generator(1, Stream::Opponent, 0);
  State after = table;
  for (const Step& step : steady(shown, generator)) after.apply(step);
  return after;
}

TEST(FairPlay, SteadysOrdersAreTheSameWhateverTheEnemysSecretRouteEvenIfItIsShown) {
  int decisions = 0;
  const auto compare = [&](const State& state) {
    for (std::size_t id = 0; id < ampton().brigades.size() && state.to_act() == Actor::British; ++id) {
      if (state.pieces[ampton().brigades[id].brigadier].on_table()) continue;
      State otherwise = state;
      otherwise.marches[id] = {static_cast<std::uint8_t>(1 - state.marches[id].route), 1};
      EXPECT_TRUE(after_orders(state, state) == after_orders(state, otherwise));
      ++decisions;
    }
    return false;
  };
  for (std::uint64_t seed = 0; seed < 4; ++seed) {
    State state(ampton());
    battle_ai::play_until(state, {steady, steady}, seed, [](const State&, const Step&) {}, compare);
  }
  EXPECT_GT(decisions, 12);
}

TEST(FairPlay, ASeedGivesOneBattleWhateverWasPlayedBefore) {
  const State first = checked_battle(ampton(), {steady, at_random}, 1);
  EXPECT_FALSE(checked_battle(ampton(), {steady, at_random}, 2) == first);
  EXPECT_TRUE(checked_battle(ampton(), {steady, at_random}, 1) == first);
}

// How steady's battalions stand at the end of its moves, over some Amptons.
struct Review {
  Review() {
    const auto watch = [&](const State& state, const Step& step) {
      if (state.stage != Stage::Move || !std::holds_alternative<Done>(step)) return;
      for (PieceId id = 0; id < ampton().piece_count(); ++id) {
        const Profile& profile = state.profile(id);
        if (profile.side == state.active && profile.kind == Kind::Battalion && state.pieces[id].on_table())
          see(state, id);
      }
    };
    for (std::uint64_t seed = 0; seed < 10; ++seed) battle_ai::play_out(State(ampton()), {steady, steady}, seed, watch);
  }

  void see(const State& state, PieceId id) {
    const bool exposed = state.any_near(ampton().table, [&](PieceId enemy) {
      return state.profile(enemy).kind == Kind::Battalion && shot_objection(state, {enemy, id}).empty();
    });
    if (!exposed) return;
    ++under_fire;
    inches_from_brigadiers += inches_between(state, id, ampton().brigadier_of(id));
    const Piece& piece = state.pieces[id];
    const bool stood_still = piece.allowance == state.rules().movement.infantry;
    if (stood_still && piece.pose.formation != Formation::Line && charges_open_to(state, id).empty()) ++idle_columns;
  }

  int under_fire = 0;
  int idle_columns = 0;
  double inches_from_brigadiers = 0;
};

TEST(Habits, UnderFireBattalionsHaveTheirBrigadiersNearAndDoNotStandIdleInColumn) {
  const Review review;
  ASSERT_GT(review.under_fire, 300);
  EXPECT_LT(review.inches_from_brigadiers / review.under_fire, 4.5);
  EXPECT_LT(review.idle_columns, review.under_fire / 50);
}

TEST(Habits, AUnitSeldomMarchesStraightBackToWhereItCameFrom) {
  int marches = 0;
  int returns = 0;
  for (std::uint64_t seed = 0; seed < 10; ++seed) {
    std::vector<Event> events;
    checked_battle(ampton(), {steady, steady}, seed, Report(events));
    std::vector<Moved> last(ampton().piece_count(), {.how = Going::Deploys, .from = {}, .to = {}});
    for (const Event& event : events) {
      const auto* moved = std::get_if<Moved>(&event);
      if (moved == nullptr || ampton().pieces[moved->piece].kind == Kind::Brigadier) continue;
      const Moved before = std::exchange(last[moved->piece], *moved);
      if (moved->how != Going::Marches) continue;
      ++marches;
      const double net = length(vec(moved->to.at) - vec(before.from.at));
      if (before.how == Going::Marches && net < length(vec(before.to.at) - vec(before.from.at)) / 2) ++returns;
    }
  }
  EXPECT_LT(returns, marches / 50);
}

TEST(RandomPlayer, UsesEveryFormationAndKindOfOrder) {
  std::set<std::string> seen;
  const auto watch = [&](const State& state, const Step& step) {
    if (std::holds_alternative<Aim>(step)) seen.insert("shot");
    if (std::holds_alternative<Charge>(step)) seen.insert("charge");
    const auto* moves = std::get_if<Moves>(&step);
    if (moves == nullptr) return;
    const Pose& from = state.pieces[moves->list[0].piece].pose;
    const Pose& to = moves->list[0].to;
    if (state.stage != Stage::Move) {
      seen.insert(state.stage == Stage::Deploy ? "placing" : "breakthrough");
    } else if (moves->list.size() > 1) {
      seen.insert("group");
    } else if (from.in_town() || to.in_town()) {
      seen.insert(to.in_town() ? "entry" : "exit");
    } else if (from.formation != to.formation) {
      seen.insert(std::array{"line", "assault", "march"}.at(static_cast<std::size_t>(to.formation)));
    } else if (from.facing != to.facing) {
      seen.insert("wheel");
    }
  };
  const std::set<std::string> all{"shot", "charge", "placing", "breakthrough", "group", "entry",
                                  "exit", "line",   "assault", "march",        "wheel"};
  for (std::uint64_t seed = 0; seed < 30 && seen != all; ++seed) {
    battle_ai::play_out(State(ampton()), {at_random, at_random}, seed, watch);
  }
  EXPECT_EQ(seen, all);
}

}  // namespace
}  // namespace leeward::battle::test
