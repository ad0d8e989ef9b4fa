#include <gtest/gtest.h>

#include <set>

#include "battle_game/battle_game.hpp"
#include "company/party.hpp"
#include "sample.hpp"

namespace leeward::parties {
namespace {

using testing::ElementsAre;

// Those that the record's steps move, from this one on.
std::set<int> brigades_moved(const Party& party, std::size_t from) {
  const battle::State& state = battle_game::state_of(party.session.game());
  const std::vector<Json>& steps = party.session.record().steps;
  std::set<int> brigades;
  for (std::size_t step = from; step < steps.size(); ++step) {
    for (const Json& group : steps[step].value("groups", Json::array({steps[step].value("moves", Json::array())}))) {
      for (const Json& move : group) brigades.insert(state.profile(move.at("piece")).brigade);
    }
  }
  return brigades;
}

TEST(ComputerSeats, DeployAndMoveOneBrigadeAmongPeopleAfterThem) {
  for (const char* opponent : {"steady", "best"}) {
    Party party(battle_request("ampton", "brigade"), {"french", "french-2", "british"});
    party.act("french-2", {{"do", "hand_to_computer"}, {"opponent", opponent}});
    EXPECT_THAT(party.refusal("french-2", {{"do", "done"}}), HasSubstr("take it back"));
    party.say("british", "done");
    party.act("french", plain_action(party, "french"));
    for (int phase = 0; phase < 2; ++phase) {
      const std::size_t before = party.session.steps_taken();
      EXPECT_THAT(party.awaited(), ElementsAre("french"));
      party.say("french", "done");
      EXPECT_EQ(party.company.is_thinking(), opponent == std::string_view("best"));
      party.think();
      EXPECT_THAT(brigades_moved(party, before), ElementsAre(1)) << opponent << phase;
    }
  }
}

TEST(ComputerSeats, DropAThoughtOnlyWhenItsMatterChanges) {
  Party party(battle_request("ampton"), {"french", "british"});
  party.company.hand_to_computer(party.session, "british", "best");
  const std::int64_t number = party.company.thought_number(party.session);
  const Json answer = party.reopened().company.thought(party.session)({{.playouts = 1}});
  party.act("french", {{"do", "name"}, {"name", "Anna"}});
  EXPECT_EQ(party.company.thought_number(party.session), number);
  EXPECT_EQ(party.view("french").at("thinking").at("side"), "british");

  party.say("british", "take_back");
  EXPECT_NE(party.company.thought_number(party.session), number);
  EXPECT_THROW(party.company.conclude(party.session, answer), Stale);
  EXPECT_THAT(party.awaited(), ElementsAre("british"));
}

TEST(ComputerSeats, WaitForTheFirstPersonAndNeverPlayLongAtAStretch) {
  Json request = battle_request("simgrad");
  request["shared"]["computer"] = {{"french", "steady"}, {"british", "steady"}};
  Party party(request, {});
  EXPECT_EQ(party.view("spectator").at("bound"), 1);
  EXPECT_FALSE(party.company.is_thinking());
  party.company.sit(party.session, "british-1");
  party.say("british-1", "hand_to_computer");
  EXPECT_TRUE(party.company.is_thinking());
  party.think();
  EXPECT_TRUE(party.over());
}

TEST(ComputerSeats, OnTheStaffProposeAPlan) {
  Json request = campaign_request();
  request["shared"]["computer"] = {{"staff-2", "steady"}};
  Party party(request, {"french"});
  const Json proposals = party.company_for("french").at("proposals");
  ASSERT_EQ(proposals.size(), 1U);
  EXPECT_EQ(proposals[0].at("seat"), "staff-2");
  EXPECT_EQ(party.refusal("french", proposals[0].at("action")), "it was accepted");
}

// A person's choice that the rules or the seats refuse is passed over, as it would be at the screen.
void try_something(Party& party, const std::string& seat, Generator& luck) {
  const Json view = party.company.view(party.session, seat, SIZE_MAX);
  Json action = plain_action(view);
  if (view.at("game") == "campaign" && view.at("choices").size() > 1) {
    const Json& choice = view.at("choices").at(luck.below(view.at("choices").size()));
    if (!choice.at("action").is_null()) action = choice.at("action");
  } else if (view.at("game") == "battle" && action.at("do") == "done" && luck.below(3) == 0) {
    action = small_move(party, seat);
  }
  const std::string refusal = party.refusal(seat, action);
  if (refusal != "it was accepted") {
    ASSERT_THAT(refusal, HasSubstr("commands that force")) << action;
  }
  if (luck.below(4) == 0 && party.company.view(party.session, seat, SIZE_MAX).at("can_undo") == true) party.undo(seat);
}

void change_a_seat(Party& party, Generator& luck) {
  const company::Chair chair = luck.pick(party.company.chairs());
  const std::uint32_t change = luck.below(8);
  if (change < 2) party.company.sit(party.session, chair.id);
  if (change == 2 && chair.role != company::Role::Commander) party.company.vacate(party.session, chair.id);
  if (change > 2)
    party.company.hand_to_computer(party.session, chair.id,
                                   change > 5 ? "" : luck.pick(Seats{"steady", "steady", "random"}));
}

TEST(ComputerSeats, ChangeHandsAtAnyMomentAndTheGameStillEndsAndReplays) {
  Json fights = campaign_request(1);
  fights.update({{"fights", true}, {"rule", {{"turns", 2}}}});
  const std::vector<Json> requests{battle_request("ampton", "brigade"), campaign_request(1),
                                   battle_request("simgrad", "brigade"), fights};
  for (std::uint64_t seed = 0; seed < std::max<std::uint64_t>(sample(4), 2); ++seed) {
    Generator luck(seed, Stream::Opponent, 0);
    Party party(requests[seed % requests.size()], {"french", "british"}, seed);
    while (!party.over() && !HasFatalFailure()) {
      change_a_seat(party, luck);
      if (party.company.is_thinking()) {
        party.company.conclude(party.session, party.company.thought(party.session)({}));
      } else if (!party.over()) {
        ASSERT_FALSE(party.awaited().empty()) << "the game waits for nobody, with seed " << seed;
        try_something(party, luck.pick(party.awaited()), luck);
      }
      party.company = company::Company(party.company.stored());
    }
    EXPECT_EQ(party.reopened().view("british"), party.view("british")) << seed;
  }
}

TEST(StoredCompany, IsRefusedIfDamagedOrNewer) {
  const Json stored = Party(battle_request("simgrad"), {"french"}).company.stored();
  const auto refusal_with = [&](const char* pointer, const Json& value) {
    Json changed = stored;
    changed[Json::json_pointer(pointer)] = value;
    return refusal_of([&] { return company::Company(changed).is_thinking(); });
  };
  EXPECT_THAT(refusal_with("/format", 2), HasSubstr("newer Leeward"));
  for (const char* pointer :
       {"/seats", "/seats/0/id", "/seats/0/side", "/field/leaders/0", "/field/orders/1", "/awaited/0", "/motion"})
    EXPECT_THAT(refusal_with(pointer, 700), HasSubstr("damaged")) << pointer;
}

}  // namespace
}  // namespace leeward::parties
