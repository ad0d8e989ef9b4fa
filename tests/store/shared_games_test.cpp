#include <thread>

#include "store/keeping.hpp"

namespace leeward::keeping {
namespace {

using SharedStore = Keeping;

TEST_F(SharedStore, KeepsStepsAndSeatsTogether) {
  plan(id);
  act(id, {{"do", "name"}, {"name", "Lazare"}});
  EXPECT_GT(view(id).at("steps"), 0);
  EXPECT_EQ(view_on_disk(id), view(id));
}

TEST_F(SharedStore, KnowsARepeatedRequestAfterARestart) {
  const company::Envelope envelope{games.shared().open(id).company.revision(Side::French), "once"};
  plan(id, "once");
  store::SavedGames later(folder.path);
  later.shared().act(id, "french", parties::plan_to_land("Torbay"), envelope);
  EXPECT_EQ(view_in(later, id), view(id));
}

TEST_F(SharedStore, GivesNothingToThoseWhoAskWithoutASeat) {
  EXPECT_THAT(refusal_of([&] { games.open(id); }), HasSubstr("is a shared game"));
  EXPECT_THAT(refusal_of([&] { games.act(id, 3, plan_for("Torbay"), false); }), HasSubstr("is a shared game"));
  EXPECT_THROW(games.shared().open(games.add(game_of(Json::object())).id), NotFound);
}

TEST_F(SharedStore, ShowsTheCommitmentAtOnceAndTheSecretAtTheEnd) {
  EXPECT_EQ(games.shared().open(id).dice(), Json({{"commitment", dice_of('1').commitment()}, {"secret", nullptr}}));
  for (const char* seat : {"french", "british"}) games.shared().hand_to_computer(id, seat, "steady");
  while (games.shared().is_thinking()) games.shared().attend();
  EXPECT_EQ(games.shared().open(id).dice().at("secret"), dice_of('1').secret());
}

TEST_F(SharedStore, GoesOnThinkingAfterARestart) {
  const std::string battle = found(parties::battle_request("ampton", "side")).id;
  for (const char* seat : {"french", "british"}) games.shared().hand_to_computer(battle, seat, "steady");
  store::SavedGames later(folder.path);
  ASSERT_TRUE(later.shared().is_thinking());
  const Json steps_before = view(battle).at("steps");
  while (later.shared().attend().empty()) std::this_thread::yield();
  EXPECT_GT(view(battle).at("steps"), steps_before);
  games.remove(battle);
  later.shared().attend();
  EXPECT_FALSE(later.shared().is_thinking());
}

TEST_F(SharedStore, ListsWhoIsAwaitedWithoutReplaying) {
  run_sql("UPDATE headers SET header = ''");
  store::SavedGames later(folder.path);
  EXPECT_EQ(later.list().at(0).at("shared"), true);
  EXPECT_EQ(later.list().at(0).at("awaited"), Json::array({"french"}));
  EXPECT_TRUE(later.shared().company_of(id).awaits("french"));
}

TEST_F(SharedStore, DoesNotListATeamsPrivateBusiness) {
  games.shared().sit(id, "staff-1");
  run_sql("UPDATE games SET updated = 5");
  const Json before = games.list();
  games.shared().act(id, "staff-1", parties::proposing(parties::plan_to_land("Torbay")),
                     {games.shared().open(id).company.revision(Side::French)});
  EXPECT_EQ(games.list(), before);
  plan(id);
  EXPECT_NE(games.list(), before);
}

TEST_F(SharedStore, ADamagedGameTellsNoSecretAndHarmsNoOther) {
  for (const char* damage : {R"(UPDATE steps SET step = '{"do": "Torbay"}' WHERE game = )",
                             "DELETE FROM steps WHERE number = 1 AND game = ", "DELETE FROM headers WHERE game = ",
                             "UPDATE games SET company = 'Torbay', awaited = x'ff00', title = x'c3' WHERE id = "}) {
    const std::string damaged = found().id;
    plan(damaged);
    run_sql(damage + ("'" + damaged + "'"));
    store::SavedGames later(folder.path);
    EXPECT_THAT([&] { later.shared().open(damaged); }, testing::ThrowsMessage<std::runtime_error>(AllOf(
                                                           HasSubstr("cannot be read"), Not(HasSubstr("Torbay")))));
    EXPECT_EQ(view_in(later, id), view(id));
    EXPECT_THAT(later.list().dump(), AllOf(HasSubstr(id), HasSubstr(damaged)));
    later.remove(damaged);
  }
}

TEST_F(SharedStore, LeavesNothingOfADeletedGame) {
  plan(id);
  games.chat().say(id, onlooker, {"french", "Hoche", "Adieu"}, "");
  games.remove(id);
  for (const std::string table : {"games", "headers", "steps", "seat_keys", "chat"})
    EXPECT_EQ(sqlite_in(folder.path).execAndGet("SELECT count(*) FROM " + table).getInt(), 0) << table;
  EXPECT_THROW(games.shared().open(id), NotFound);
}

using SeatKeys = Keeping;

TEST_F(SeatKeys, OpenOneSeatOfOneGame) {
  const std::string other = found().id;
  for (const store::SeatKey& each : founded.keys) {
    EXPECT_EQ(games.keys().seat_of(id, each.key), each.seat);
    EXPECT_EQ(games.keys().seat_of(other, each.key), std::nullopt);
    EXPECT_FALSE(games.keys().is_host_key(each.key));
  }
  EXPECT_EQ(founded.keys.back().seat, "spectator");
  EXPECT_EQ(games.keys().seat_of(id, ""), std::nullopt);
}

TEST_F(SeatKeys, AreNowhereOnTheDisk) {
  const std::string host = games.keys().issue_host_key();
  std::string disk;
  for (const auto& file : std::filesystem::directory_iterator(folder.path)) disk += contents_of(file.path());
  ASSERT_NE(disk.find(id), std::string::npos);
  EXPECT_EQ(disk.find(host), std::string::npos);
  for (const store::SeatKey& each : founded.keys) EXPECT_EQ(disk.find(each.key), std::string::npos);
}

TEST_F(SeatKeys, StopWorkingWhenReplacedOrRevoked) {
  const store::SeatKey first = founded.keys.front();
  const std::string second = games.shared().issue_key(id, first.seat);
  EXPECT_EQ(games.keys().seat_of(id, first.key), std::nullopt);
  EXPECT_EQ(games.keys().seat_of(id, second), first.seat);
  EXPECT_FALSE(games.shared().company_of(id).chairs().front().held);
  games.shared().revoke_key(id, first.seat);
  EXPECT_EQ(games.keys().seat_of(id, second), std::nullopt);
  EXPECT_EQ(games.keys().seats_with_keys(id).size(), founded.keys.size() - 1);
  EXPECT_THROW(games.shared().issue_key(id, "napoleon"), NotFound);
}

TEST_F(SeatKeys, TheHostHasOneAtATime) {
  EXPECT_FALSE(games.keys().has_host_key());
  EXPECT_FALSE(games.keys().is_host_key(""));
  const std::string first = games.keys().issue_host_key();
  EXPECT_TRUE(games.keys().is_host_key(first));
  const std::string second = store::SavedGames(folder.path).keys().issue_host_key();
  EXPECT_FALSE(games.keys().is_host_key(first));
  EXPECT_TRUE(games.keys().is_host_key(second));
}

using KeptChat = Keeping;

TEST_F(KeptChat, EachChannelCountsItsOwnLines) {
  games.chat().say(id, Side::French, {"french", "Hoche", "Torbay?"}, "");
  EXPECT_EQ(games.chat().say(id, onlooker, {"french", "Hoche", "'); --"}, "").line.number, 1);
  store::SavedGames later(folder.path);
  EXPECT_EQ(later.chat().lines(id, onlooker).at(0).text, "'); --");
  EXPECT_EQ(later.chat().lines(id, Side::French).size(), 1U);
  EXPECT_TRUE(later.chat().lines(id, Side::French, 1).empty());
  EXPECT_TRUE(later.chat().lines(id, Side::British).empty());
}

TEST_F(KeptChat, ARepeatedLineIsSaidOnce) {
  EXPECT_TRUE(games.chat().say(id, onlooker, {"french", "Hoche", "Bonjour"}, "a").is_new);
  EXPECT_FALSE(games.chat().say(id, onlooker, {"french", "Hoche", "Bonjour"}, "a").is_new);
  EXPECT_TRUE(games.chat().say(id, onlooker, {"british", "Pitt", "Good day"}, "a").is_new);
  EXPECT_EQ(games.chat().lines(id, onlooker).size(), 2U);
}

TEST_F(KeptChat, PastTheCapTheOldestLineGoes) {
  games.serve_many();
  for (int line = 0; line <= store::Chat::lines_kept; ++line) games.chat().say(id, onlooker, {"french", "H", "!"}, "");
  const std::vector<store::ChatLine> kept = games.chat().lines(id, onlooker);
  EXPECT_EQ(std::ssize(kept), store::Chat::lines_kept);
  EXPECT_EQ(kept.front().number, 2);
}

TEST(OpenGames, CloseTheLongestUnusedPastEitherLimit) {
  store::OpenGames<store::SavedGame> open({.games = 2, .steps = 5});
  open.keep({"a", 1, game_of(Json::object())});
  open.keep({"b", 1, game_of(Json::object())});
  open.use("a");
  open.keep({"c", 1, game_of(Json::object())});
  EXPECT_EQ(open.use("b"), nullptr);
  EXPECT_NE(open.use("a"), nullptr);
  open.keep({"long", 1, french_victory()});
  EXPECT_EQ(open.use("a"), nullptr);
  EXPECT_NE(open.use("long"), nullptr);
}

}  // namespace
}  // namespace leeward::keeping
