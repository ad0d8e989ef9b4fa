// A battle's chronicle and report.
#include "session/fighting.hpp"
#include "session/story.hpp"

namespace leeward::fighting {
namespace {

Session at_the_barricades() {
  Session game = first_move();
  play(game, R"({"do": "move", "moves": [{"piece": "7th Line", "at": [2100, 1220]}]})");
  open_fire(game);
  turn_end_card(game);
  game.act({{"do", "charge"},
            {"charges", glance(game).at("decision").at("targets").at(0).at("options").at(0).at("charges")}},
           false);
  return game;
}

TEST(BattleStory, AShotIsOneEntryWithItsSumItsDieAndItsBox) {
  Session game = first_move();
  open_fire(game);
  turn_card(game, "french", 1);
  play(game, R"({"do": "fire", "shots": [{"unit": "3rd Line", "target": "1/42 Highlanders"}]})");
  roll_dice(game, {7});
  const Json entry = game.view().at("chronicle").back();
  EXPECT_THAT(
      entry.at("text").get<std::string>(),
      HasSubstr("and hit (4 stands × 15% at cover: rolled 07 against 60%). The 1/42 Highlanders dropped to 58."));
  EXPECT_EQ(entry.at("dice"), Json::parse(R"([{"faces": 100, "value": 7, "success": true}])"));
  EXPECT_EQ(entry.at("effects").at(1).at("level"), 58);
  EXPECT_EQ(glance(game).at("luck"),
            Json::parse(R"([{"label": "Musketry", "side": "french", "rolls": 1, "successes": 1, "expected": 0.6}])"));
}

TEST(BattleStory, AFightersHitDiceAreOneEntryWhichWaitsForTheLast) {
  Session game = at_the_barricades();
  roll_dice(game, {0, 99, 99});
  const Json before = game.view().at("chronicle");
  roll_dice(game, {1, 6});
  EXPECT_EQ(game.view().at("chronicle"), before);
  roll_dice(game, {5});
  EXPECT_EQ(last_line(game), "The 7th Line scored two hits (rolled 1, 6 and 5, hitting on 1–5).");
  roll_dice(game, {9, 9, 9, 9});
  EXPECT_EQ(last_line(game), "Simgrad fell to the 7th Line, and with it 10 points: France 10, Britain 10.");
  EXPECT_EQ(glance(game).at("decision").at("kind"), "breakthrough");
}

TEST(BattleStory, ABrigadesMovesAreOneEntry) {
  Session game = first_move();
  const std::size_t held = game.view().at("chronicle").size();
  game.act(game.game().locate({{"fit_brigade", {{"brigade", 1}, {"shift", {0, 200}}}}}).at("action"), false);
  const Json news = game.view(held).at("chronicle");
  ASSERT_EQ(news.size(), 1U);
  EXPECT_EQ(news[0].at("text"), "The 2nd Brigade moved 2 inches north.");
  EXPECT_EQ(news[0].at("effects").size(), 4U);
}

TEST(BattleStory, AReaderWhoAsksOnlyForNewsEndsWithTheWholeChronicle) {
  Session game = game_of(skirmish("steady", "human", "seeded"));
  Json::array_t held;
  const auto catch_up = [&] {
    const Json view = game.view(held.size());
    const Json last = held.empty() ? Json() : held.back().at("text");
    const bool grown = view.at("chronicle_news") >= held.size() && !held.empty();
    held.resize(view.at("chronicle_from"));
    held.insert(held.end(), view.at("chronicle").begin(), view.at("chronicle").end());
    if (grown) {
      EXPECT_EQ(held.at(view.at("chronicle_news").get<std::size_t>() - 1).at("text"), last);
    }
  };
  for (catch_up(); !game.game().winner(); catch_up()) {
    take_next_step(game, true);
    if (!game.can_undo()) continue;
    catch_up();
    game.undo();
    catch_up();
    take_next_step(game, true);
  }
  EXPECT_EQ(Json(held), game.view().at("chronicle"));
}

// The page animates the effects, and must arrive where the view says that the pieces are.
TEST(BattleStory, TheEffectsAddUpToTheLastView) {
  const Session game = fought_out({{"scenario", "simgrad"}, {"french", "steady"}, {"british", "random"}});
  const Json view = game.view();
  Json pieces = game.view_after(0).at("pieces");
  for (const Json& entry : view.at("chronicle")) {
    EXPECT_NE(entry.at("text"), "");
    for (const Json& effect : entry.at("effects")) {
      if (effect.at("kind") == "lost") pieces[effect.at("piece").get<std::size_t>()]["stance"] = nullptr;
      for (const char* key : {"stance", "hits", "level", "rounds"}) {
        if (effect.contains(key)) pieces[effect.at("piece").get<std::size_t>()][key] = effect.at(key);
      }
    }
  }
  for (std::size_t id = 0; id < pieces.size(); ++id) {
    for (const char* key : {"stance", "hits", "level", "rounds"})
      EXPECT_EQ(pieces[id].at(key), view.at("pieces")[id].at(key));
  }
  EXPECT_EQ(view.at("ending").at("score").size(), view.at("bounds").get<std::size_t>() + 1);
  EXPECT_EQ(view.at("ending").at("score").back(), view.at("points"));
  EXPECT_THAT(session::story_as_html(game.story()), HasSubstr(view.at("ending").at("title").get<std::string>()));
}

TEST(BattleStory, TheRuleBookGivesTheFiguresInForce) {
  const Session game = game_of({{"scenario", "simgrad"}, {"rule", {{"movement.rough", 55}}}});
  EXPECT_THAT(game.game().rule_book().dump(),
              AllOf(HasSubstr("a stream takes a roll of 55%"), HasSubstr("Our ruling.")));
}

}  // namespace
}  // namespace leeward::fighting
