// As twins_test.cpp, but of every byte that the API sends: answers, events, chat and exports.
#include <gtest/gtest.h>

#include <map>

#include "api/listener.hpp"
#include "api/service.hpp"
#include "company/prying.hpp"
#include "sample.hpp"
#include "store/saved_games.hpp"

namespace leeward::parties {
namespace {

// A server with one game, which keeps all that it sends to Britain and the spectators.
class Venue {
 public:
  Venue(const Json& request, std::uint64_t seed) {
    const std::string digits = std::to_string(seed);
    const auto founded = saved_.shared().add(
        request, secrets::SealedDice(std::string(secrets::SealedDice::secret_digits - digits.size(), '0') + digits));
    id_ = founded.id;
    for (const store::SeatKey& link : founded.keys) keys_[link.seat] = link.key;
    for (const char* seat : outsiders) streams_.push_back(ask(seat, "GET", "/events").listener);
  }

  api::Response ask(const std::string& seat, const char* method, const std::string& route,
                    const Json& body = Json::object()) {
    api::Response response = service_.respond({method, "/api/games/" + id_ + route, body.dump(), keys_.at(seat)});
    service_.settle();
    if (std::find(outsiders.begin(), outsiders.end(), seat) != outsiders.end())
      sent_ += std::to_string(response.status) + response.download_as + response.body + '\n';
    return response;
  }

  Json view(const std::string& seat) {
    const store::SharedGame& game = saved_.shared().open(id_);
    return game.company.view(game.session, seat);
  }

  void act(const std::string& seat, const Json& action) {
    const api::Response response =
        ask(seat, "POST", "/actions", {{"revision", view(seat).at("revision")}, {"action", action}});
    EXPECT_EQ(response.status, 200) << response.body;
  }

  void talk_behind_closed_doors(const std::string& seat, const std::string& words) {
    EXPECT_EQ(ask(seat, "POST", "/chat", {{"to", "team"}, {"text", words}}).status, 200);
    EXPECT_EQ(ask(seat, "POST", "/point", {{"to", "team"}, {"at", {words.size(), 0}}}).status, 200);
  }

  // Since the last call. The id differs from one server to the next.
  std::string all_sent() {
    for (const char* seat : outsiders) pry(seat);
    for (const auto& stream : streams_) sent_ += stream->take();
    std::string sent = std::exchange(sent_, {});
    for (std::size_t at = 0; (at = sent.find(id_, at)) != std::string::npos;) sent.erase(at, id_.size());
    return sent;
  }

 private:
  static constexpr std::array outsiders{"british", "spectator"};

  void pry(const char* seat) {
    for (const char* route : {"", "?since=2", "?step=1", "/chronicle", "/record", "/hindsight", "/events"})
      ask(seat, "GET", route);
    const Json revision = view(seat).at("revision");
    for (const Json& action : prying_actions())
      ask(seat, "POST", "/actions", {{"revision", revision}, {"action", action}});
    for (const Json& question : prying_questions()) ask(seat, "POST", "/locate", question);
    for (const char* route : {"/undo", "/hint", "/hurry", "/again"})
      ask(seat, "POST", route, {{"revision", revision.get<int>() + 1}});
    if (saved_.shared().open(id_).company.awaits(seat)) return;
    for (const char* route : {"/undo", "/hint", "/advice"}) ask(seat, "POST", route, {{"revision", revision}});
  }

  store::SavedGames saved_{""};
  api::Service service_{saved_, {false, [] { return api::Reach{"/"}; }}};
  std::string id_;
  std::map<std::string, std::string> keys_;
  std::vector<std::shared_ptr<api::Listener>> streams_;
  std::string sent_;
};

void take_plain_step(Venue& one, Venue& other) {
  const Json awaited = one.view("french").at("company").at("awaited").at(0);
  const Json action = plain_action(one.view(awaited));
  one.act(awaited, action);
  other.act(awaited, action);
}

TEST(ServedSecrets, ThePlanTheProposalsAndTheTeamsTalkChangeNoByte) {
  for (std::uint64_t seed = 0; seed < sample(8); ++seed) {
    SCOPED_TRACE(seed);
    Json request = campaign_request(1);
    request["fights"] = seed % 2 == 1;
    Venue one(request, seed);
    Venue other(request, seed);
    Generator luck(seed, Stream::Opponent, 0);
    for (Venue* venue : {&one, &other}) {
      for (const char* seat : {"french", "staff-1"}) venue->ask(seat, "GET", "");
    }
    for (Json seen = one.view("british"); seen.at("winner").is_null() && !plan_is_out(seen) && !HasFailure();
         seen = one.view("british")) {
      expect_same_bytes(one.all_sent(), other.all_sent());
      if (seen.at("phase") != "plan") {
        take_plain_step(one, other);
        continue;
      }
      one.act("staff-1", proposing(secret_plan(luck)));
      one.talk_behind_closed_doors("staff-1", "Ireland!");
      one.act("french", secret_plan(luck));
      other.act("french", secret_plan(luck));
    }
  }
}

TEST(ServedSecrets, TheFlankMarchAndWhoLeadsItChangeNoByte) {
  for (std::uint64_t seed = 0; seed < std::max<std::uint64_t>(sample(3), 1); ++seed) {
    SCOPED_TRACE(seed);
    Venue one(battle_request("ampton"), seed);
    Venue other(battle_request("ampton"), seed);
    for (Venue* venue : {&one, &other}) venue->ask("french", "GET", "");
    const api::Response largefellow = one.ask("french-3", "GET", "/events");
    take_plain_step(one, other);
    one.talk_behind_closed_doors("french-3", "By Crestlich");
    one.act("french-3", {{"do", "route"}, {"route", 0}});
    expect_same_bytes(one.all_sent(), other.all_sent());
    other.act("french", {{"do", "route"}, {"route", 1}});
    for (int step = 0; step < 6 && !one.view("french").at("flank_marches").empty() && !HasFailure(); ++step) {
      expect_same_bytes(one.all_sent(), other.all_sent());
      take_plain_step(one, other);
    }
  }
}

}  // namespace
}  // namespace leeward::parties
