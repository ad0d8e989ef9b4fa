#include <thread>

#include "adviser/advised.hpp"
#include "api/api.hpp"
#include "background/back_room.hpp"

namespace leeward {
namespace {

class OddsRoutes : public testing::Test {
 protected:
  api::Response post(const std::string& target, const Json& body) {
    return api::respond(saved, {"POST", target, body.dump()});
  }
  Json get(const std::string& target) { return Json::parse(api::respond(saved, {"GET", target, ""}).body); }

  Json odds(const Json& request) { return Json::parse(post("/api/odds", request).body); }

  store::SavedGames saved{""};
};

TEST_F(OddsRoutes, GiveTheGamesValueAndWhereAnExpeditionEnds) {
  const Json found = odds(one_turn({{"landing", "Falmouth"}}));
  EXPECT_GE(found.at("chance").get<double>(), 0.102);
  EXPECT_NEAR(found.at("chance").get<double>(), chance_in(manual_game(one_turn())), 0.005);
  EXPECT_EQ(found.at("upper"), nullptr);
  double sum = 0;
  for (const Json& end : found.at("ends")) sum += end.at("chance").get<double>();
  EXPECT_NEAR(sum, 1, 1e-12);
  EXPECT_EQ(found.at("ends").front().at("key"), "blockade");
  EXPECT_NEAR(found.at("ends").front().at("chance").get<double>(), 1. / 6, 1e-12);
}

TEST_F(OddsRoutes, SayWhatEveryRuleDoes) {
  const Json rules = get("/api/odds/rules/standard").at("rules");
  EXPECT_GT(rules.size(), 40U);
  for (const Json& rule : rules)
    EXPECT_NE(rule.at("meaning").get<std::string>().empty(), rule.at("note").get<std::string>().empty())
        << rule.at("key");
}

TEST_F(OddsRoutes, GiveTheUpperBoundWhenAsked) {
#ifdef __SANITIZE_ADDRESS__
  GTEST_SKIP() << "the solver's upper bound is too slow to find under sanitizers";
#endif
  const Json found = odds(one_turn({{"with_upper", true}}));
  EXPECT_THAT(found.at("upper").get<double>(), AllOf(testing::Ge(found.at("chance").get<double>()), testing::Lt(0.5)));
}

TEST_F(OddsRoutes, OfferEveryRuleUnderTheKeyThatChangesIt) {
  Json changes;
  for (const Json listed = get("/api/odds/rules/hard"); const Json& rule : listed.at("rules")) {
    changes[rule.at("key").get<std::string>()] = rule.at("value");
  }
  for (const char* key : {"turns", "miles.foothold", "stand_in.second.command", "attack.rows", "food.weeks"}) {
    EXPECT_TRUE(changes.contains(key)) << key;
  }
  EXPECT_EQ(game_of({{"rules", "standard"}, {"rule", changes}}).game().rule_book().at("sections"),
            game_of({{"rules", "hard"}}).game().rule_book().at("sections"));
}

TEST_F(OddsRoutes, RefuseABadValueBeforeAnyLongWork) {
  const background::BackRoom room;
  EXPECT_THAT(odds({{"rule", {{"bonus_cap", "many"}}}}).value("error", ""), HasSubstr("bonus_cap"));
  EXPECT_THAT(odds({{"rule", {{"turn", 3}}}}).value("error", ""), HasSubstr("turns"));
  EXPECT_THAT(odds({{"landing", "Torbey"}}).value("error", ""), HasSubstr("Torbay"));
  EXPECT_THAT(odds({{"with_upper", true}, {"british_side", true}}).value("error", ""), HasSubstr("no upper bound"));
  EXPECT_THAT(get("/api/odds/rules/herd").value("error", ""), HasSubstr("hard"));
}

TEST_F(OddsRoutes, LeaveAGameAsItWasUntilItsOpponentHasThought) {
  const background::BackRoom room;
  Json request = one_turn({{"british", "best"}, {"dice", "manual"}});
  request["rule"].update({{"bonus_cap", 0}, {"british_units", 1}});
  const std::string game = "/api/games/" + Json::parse(post("/api/games", request).body).at("id").get<std::string>();
  post(game + "/actions", {{"revision", get(game).at("revision")}, {"action", plan_for("Torbay")}});
  const Json before = get(game);
  const Json roll{{"revision", before.at("revision")}, {"action", {{"do", "roll"}, {"die", 6}}}};
  EXPECT_EQ(post(game + "/actions", roll).status, api::still_thinking);
  EXPECT_EQ(get(game), before);
  while (post(game + "/actions", roll).status == api::still_thinking) {
    std::this_thread::sleep_for(std::chrono::milliseconds(100));
  }
  EXPECT_EQ(get(game).at("zones").size(), 1);
}

}  // namespace
}  // namespace leeward
