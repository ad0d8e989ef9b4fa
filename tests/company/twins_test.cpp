// Two games that differ only in a secret give the other side and the spectators the same bytes.
#include <gtest/gtest.h>

#include "battle_game/battle_game.hpp"
#include "company/prying.hpp"
#include "sample.hpp"
#include "session/story.hpp"

namespace leeward::parties {
namespace {

template <typename Ask>
std::string answer_to(const Ask& ask) {
  try {
    return Json(ask()).dump() + '\n';
  } catch (const Stale& error) {
    return std::string("stale: ") + error.what() + '\n';
  } catch (const BadInput& error) {
    return std::string("refused: ") + error.what() + '\n';
  }
}

std::string all_told_to(Party& party, const char* seat, bool with_counsel) {
  company::Company& company = party.company;
  session::Session& session = party.session;
  const company::Revision revision = party.revision(seat);
  const Json view = party.view(seat);
  const Json story = company.story(session, seat);
  std::string told = view.dump() + company.view(session, seat, 3).dump() + story.dump() +
                     session::story_as_html(story) + session.game().status();
  told += company.seats_for_host().dump() + Json(company.awaited(company.side_of(seat))).dump();
  told += answer_to([&] { return company.view_after(session, seat, 1); });
  told += answer_to([&] { return company::record_to_hand_out(session).steps; });
  told += answer_to([&] { return session.post_mortem(); });
  for (const Json& action : prying_actions())
    told += answer_to([&] { return company.act(session, seat, action, {revision}).made; });
  for (const int age : {-1, 1, 2, 3})
    told += answer_to([&] { return company.act(session, seat, {{"do", "roll"}}, {revision - age}).made; });
  if (view.at("can_undo") == false) told += answer_to([&] { return company.undo(session, seat, {revision}).made; });
  for (const Json& question : prying_questions())
    told += answer_to([&] { return company.locate(session, seat, question); });
  if (!with_counsel) return told;
  told += answer_to([&] { return company.advice(session, seat, Json::object()); });
  told += answer_to([&] { return company.weigh(session, seat, {{"do", "deploy"}, {"at", "Dover"}}); });
  return told + answer_to([&] { return company.hint(session, seat, revision)({{.playouts = 1}}); });
}

struct Twins {
  Party one;
  Party other;

  void expect_alike(bool with_counsel = false) {
    for (const char* seat : {"british", "spectator"}) {
      SCOPED_TRACE(seat);
      const std::string first = all_told_to(one, seat, with_counsel);
      expect_same_bytes(first, all_told_to(other, seat, with_counsel));
    }
  }

  void take_plain_step() {
    const std::string seat = one.awaited().at(0);
    const Json action = plain_action(one, seat);
    one.act(seat, action);
    other.act(seat, action);
  }
};

Twins twins_of(const Json& request, const Seats& sitting, std::uint64_t seed) {
  return {{request, sitting, seed}, {request, sitting, seed}};
}

TEST(SharedSecrets, ThePlanAndTheStaffsProposalsShowInNothingUntilTheFleetIsOut) {
  int compared = 0;
  for (std::uint64_t seed = 0; seed < sample(8); ++seed) {
    SCOPED_TRACE(seed);
    Json request = campaign_request(1);
    request["fights"] = seed % 2 == 1;
    Twins twins = twins_of(request, {"french", "second", "staff-1", "british"}, seed);
    Generator luck(seed, Stream::Opponent, 0);
    while (!twins.one.over() && !plan_is_out(twins.one.view("british")) && !HasFailure()) {
      twins.expect_alike(seed == 0);
      ++compared;
      if (twins.one.view("french").at("planning").is_null()) {
        twins.take_plain_step();
        continue;
      }
      for (std::uint32_t count = luck.below(3); count > 0; --count)
        twins.one.act("staff-1", proposing(secret_plan(luck)));
      twins.other.act("second", proposing(secret_plan(luck)));
      twins.expect_alike();
      twins.one.act("french", secret_plan(luck));
      twins.other.act("french", secret_plan(luck));
    }
  }
  EXPECT_GE(compared, static_cast<int>(sample(8)) * 4);
}

bool has_arrived(const Party& party) { return party.view("french").at("flank_marches").empty(); }

// The same game, but that Largefellow's first leg went the other way.
Party with_first_leg_reversed(const Party& party) {
  session::Record record = party.session.record();
  Json& die = record.steps.back().at("die");
  die = battle_game::state_of(party.session.game()).marches[3].legs_covered == 0 ? 0 : 99;
  return {std::move(record), party.company.stored()};
}

TEST(SharedSecrets, TheFlankMarchAndItsRollsShowInNothingUntilItArrives) {
  int compared = 0;
  bool counselled = false;
  for (std::uint64_t seed = 0; seed < std::max<std::uint64_t>(sample(3), 1); ++seed) {
    SCOPED_TRACE(seed);
    Twins twins = twins_of(battle_request("ampton"), {"french", "french-3", "british"}, seed);
    twins.take_plain_step();
    twins.expect_alike();
    twins.one.act("french-3", {{"do", "route"}, {"route", 0}});
    twins.expect_alike();
    twins.other.act("french-3", {{"do", "route"}, {"route", 1}});
    twins.other.act("french-3", {{"do", "order"}, {"units", {"30th Line"}}, {"order", "hold_fire"}});
    twins.take_plain_step();
    twins.other = with_first_leg_reversed(twins.other);
    for (int step = 0; step < 6 && !has_arrived(twins.one) && !has_arrived(twins.other) && !HasFailure(); ++step) {
      twins.expect_alike(seed == 0 && twins.one.company.awaits("british") && !std::exchange(counselled, true));
      ++compared;
      twins.take_plain_step();
    }
  }
  EXPECT_GE(compared, 2);
}

TEST(SharedSecrets, TheEnemyIsNotToldThatThereIsAFlankMarch) {
  Party party(battle_request("ampton"), {"french", "british"});
  const company::Revision seen = party.revision("british");
  party.company.sit(party.session, "french-3");
  party.act("french-3", {{"do", "name"}, {"name", "Largefellow"}});
  EXPECT_EQ(party.revision("british"), seen);
  EXPECT_FALSE(party.company.knows_of(Side::British, "french-3"));
  EXPECT_EQ(party.company.name_before(onlooker, "french-3"), "France");
  party.say("british", "done");
  for (const char* seat : {"british", "spectator"}) {
    const std::string told = party.view(seat).dump() + party.company.story(party.session, seat).dump();
    EXPECT_THAT(told, Not(testing::ContainsRegex("Largefellow.s Brigade|french-3|secret orders|Whippleburg"))) << seat;
  }
  EXPECT_THAT(party.company.seats_for_host().dump(), Not(HasSubstr("Largefellow")));
  play_until(party, [&] { return has_arrived(party); });
  EXPECT_TRUE(party.company.knows_of(Side::British, "french-3"));
}

TEST(SharedSecrets, TheDiceAndCardsToComeShowInNothing) {
  for (const Json& request : {campaign_request(0), battle_request("simgrad")}) {
    Party party(request, {"french", "british"});
    for (std::uint64_t step = 0; step < sample(8) && !party.over(); ++step) {
      session::Record other_luck = party.session.record();
      other_luck.seed += 1 + step;
      Twins twins{party.reopened(), {std::move(other_luck), party.company.stored()}};
      twins.expect_alike(step == 1);
      EXPECT_EQ(twins.one.view("french"), twins.other.view("french"));
      const std::string seat = party.awaited().at(0);
      party.act(seat, plain_action(party, seat));
    }
  }
}

}  // namespace
}  // namespace leeward::parties
