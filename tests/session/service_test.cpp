#include "api/service.hpp"

#include <gmock/gmock.h>

#include "api/listener.hpp"
#include "store/saved_games.hpp"

namespace leeward {
namespace {

class LiveEvents : public testing::Test {
 protected:
  LiveEvents() {
    const Json lobby = Json::parse(service.respond({"POST", "/api/games", R"({"shared": {}})"}).body);
    path = "/api/games/" + lobby.at("id").get<std::string>();
    key = lobby.at("links").at(0).at("key").get<std::string>();
    saved.serve_many();
  }

  api::Response listen() {
    api::Response response = service.respond({"GET", path + "/events", "", key});
    service.settle();
    return response;
  }

  void say(const std::string& text) {
    EXPECT_EQ(service.respond({"POST", path + "/chat", Json{{"to", "all"}, {"text", text}}.dump(), key}).status, 200);
  }

  store::SavedGames saved{""};
  api::Service service{saved, {false, [] { return api::Reach{"/"}; }}};
  std::string path;
  std::string key;
};

TEST_F(LiveEvents, NothingIsToldBeforeItIsSaved) {
  const api::Response stream = listen();
  say("Forward");
  EXPECT_TRUE(service.has_unsaved());
  EXPECT_EQ(stream.listener->take(), "");
  EXPECT_FALSE(service.settle());
  EXPECT_THAT(stream.listener->take(), testing::HasSubstr("Forward"));
}

TEST_F(LiveEvents, WhatIsSaidWhileTheDiskIsBusyWaitsForItsOwnCommit) {
  const api::Response stream = listen();
  say("Forward");
  EXPECT_FALSE(service.commit());
  say("Halt");
  service.publish();
  EXPECT_THAT(stream.listener->take(), AllOf(testing::HasSubstr("Forward"), Not(testing::HasSubstr("Halt"))));
}

TEST_F(LiveEvents, AStreamThatOpensBeforeALineIsSavedHasItOnce) {
  const api::Response earlier = listen();
  say("Forward");
  const api::Response stream = listen();
  EXPECT_THAT(stream.body, testing::HasSubstr("Forward"));
  EXPECT_EQ(stream.listener->take(), "");
}

TEST_F(LiveEvents, ASlowReaderIsCutOffAndAQuickOneIsNot) {
  const api::Response slow = listen();
  const api::Response quick = listen();
  for (std::size_t said = 0; said <= limits::unread_event_bytes; said += limits::chat_length) {
    say(std::string(limits::chat_length, 'a'));
    service.settle();
    quick.listener->take();
  }
  EXPECT_FALSE(quick.listener->ended());
  EXPECT_TRUE(slow.listener->ended());
  EXPECT_LE(slow.listener->take().size(), limits::unread_event_bytes);
}

}  // namespace
}  // namespace leeward
