// The battle's searching opponent and its hints, in a session and among the saved games.
#include "session/fighting.hpp"
#include "session/record_file.hpp"

namespace leeward::fighting {
namespace {

constexpr std::chrono::minutes all_the_time_it_needs{10};

Json searching_skirmish(const char* french, const char* british) {
  Json request = skirmish(french, british, "seeded");
  request["budget"] = {{"playouts", 4}};
  return request;
}

Json thought_out(const session::Thought& thought, const Session& game, unsigned threads = 1) {
  return thought({game.record().budget, threads});
}

Session fought_thoughtfully(const Json& request, unsigned threads) {
  Session game = game_of(request);
  while (!game.game().winner()) {
    if (const session::Thought thought = game.thought()) {
      game.conclude(thought_out(thought, game, threads), true);
    } else {
      take_next_step(game, true);
    }
  }
  return game;
}

TEST(SearchingOpponent, PlaysAlikeOnAnyThreadsAndAmongTheSavedGames) {
  const Json request = searching_skirmish("best", "captain");
  const Session alone = fought_thoughtfully(request, 1);
  EXPECT_EQ(fought_thoughtfully(request, 3).record().steps, alone.record().steps);

  store::SavedGames games("");
  const std::string id = games.add(game_of(request)).id;
  for (const store::SavedGame* now = &games.open(id); !now->session.game().winner();) {
    now = now->session.thought() ? &games.attend(id, all_the_time_it_needs)
                                 : &games.act(id, now->revision, {{"do", "roll"}}, true);
  }
  EXPECT_EQ(games.open(id).session.record().steps, alone.record().steps);
}

TEST(SearchingOpponent, IsNotSeenToThinkOverItsSecretRouteAndNobodyMovesForIt) {
  Session game = game_of(searching_skirmish("best", "human"));
  EXPECT_EQ(game.record().steps.at(0).at("do"), "route");
  while (!game.thought()) take_next_step(game, true);
  const Json view = game.view();
  EXPECT_EQ(view.at("thinking"), Json::parse(R"({"side": "french", "budget": {"playouts": 4}})"));
  EXPECT_EQ(view.at("decision"), nullptr);
  EXPECT_THAT(view.dump(), Not(HasSubstr("Largefellow")));
  EXPECT_THAT(refusal_to(game, R"({"do": "done"})"), HasSubstr("thinking"));
  EXPECT_THAT(refusal_of([&] { game.hint(); }), HasSubstr("a decision of yours"));
}

TEST(SearchingOpponent, KeepsItsBudgetThroughAFileAndARematch) {
  for (const char* budget : {R"({"playouts": 7})", R"({"seconds": 0.1})", R"({"seconds": 5})"}) {
    const Session game = game_of({{"scenario", "simgrad"}, {"british", "best"}, {"budget", Json::parse(budget)}});
    const Session read = games::open_record_file(session::write_record(game.record()), "it");
    EXPECT_EQ(session::budget_json(games::rematch(read, 2).record().budget), Json::parse(budget));
  }
  EXPECT_THAT(session::write_record(game_of({{"scenario", "simgrad"}}).record()), Not(HasSubstr("budget")));
}

TEST(SearchingOpponent, RefusesABudgetPastItsLimits) {
  const auto refusal = [](const char* budget) {
    return refusal_of([&] { game_of({{"scenario", "simgrad"}, {"budget", Json::parse(budget)}}); });
  };
  EXPECT_THAT(refusal(R"({"seconds": 61})"), AllOf(HasSubstr("budget.seconds"), HasSubstr("60")));
  EXPECT_THAT(refusal(R"({"playouts": 0})"), AllOf(HasSubstr("budget.playouts"), HasSubstr("1000000")));
  EXPECT_THAT(refusal(R"({"seconds": 1, "playouts": 1})"), HasSubstr("either seconds or playouts"));
  EXPECT_THAT(refusal("2"), HasSubstr("budget"));
}

TEST(BattleHints, CanBeTakenAtEveryDecision) {
  Session game = game_of(searching_skirmish("human", "human"));
  while (!game.game().winner()) {
    if (game.game().to_act() == Actor::Chance) {
      take_next_step(game, true);
      continue;
    }
    const Json hint = thought_out(game.hint(), game);
    EXPECT_THAT(hint.at("why").get<std::string>(), testing::EndsWith("."));
    EXPECT_EQ(hint.at("moves").empty(), !hint.at("action").contains("moves") && !hint.at("action").contains("groups"));
    game.act(hint.at("action"), true);
  }
  EXPECT_THAT(refusal_of([&] { game.hint(); }), HasSubstr("the game is over"));
}

TEST(BattleHints, AreTheSameWhateverTheEnemysSecret) {
  const auto british_hint = [](int route) {
    Session game = game_of(searching_skirmish("human", "human"));
    game.act({{"do", "route"}, {"route", route}}, true);
    play(game, R"({"do": "done"})");
    while (game.game().to_act() != Actor::British || glance(game).at("phase") != "movement") take_next_step(game, true);
    return thought_out(game.hint(), game);
  };
  EXPECT_EQ(british_hint(0), british_hint(1));
}

}  // namespace
}  // namespace leeward::fighting
