#include "contact/fights.hpp"

namespace leeward::contact {
namespace {

using campaign::Roll;
using testing::ElementsAre;

std::vector<int> faces_of(const Situation& situation) {
  std::vector<int> faces;
  faces.reserve(situation.stakes.size());
  for (const Stake& stake : situation.stakes) faces.push_back(stake.faces);
  return faces;
}

TEST(ContactSituation, TheGroundIsWhereTheForceStands) {
  EXPECT_EQ(attack_on("Bristol").ground, Ground::Port);
  EXPECT_EQ(attack_on("York").ground, Ground::Town);

  campaign::State london = before_the_roll(Roll::Attack, "London");
  london.quarter = 2;
  EXPECT_EQ(met_in(london).ground, Ground::Quarter);
  EXPECT_EQ(met_in(london).place, "Southwark");

  campaign::State country = before_the_roll(Roll::Defend, "Cork");
  country.force(country.acting).place.town = campaign::no_site;
  EXPECT_EQ(met_in(country).ground, Ground::Village);
  EXPECT_EQ(met_in(country).country, "Ireland");
  EXPECT_EQ(situation_on_the_beach(country).ground, Ground::Beach);
}

TEST(ContactSituation, AMarchIsNoFight) { EXPECT_FALSE(situation_of(before_the_roll(Roll::Manoeuvre, "York"))); }

TEST(ContactSituation, TheChancesAreThoseOfTheRulesInPlay) {
  const auto with_momentum_and_a_zone = [](const Json& request) {
    const campaign::Scenario campaign = scenario::compile_request(request);
    campaign::State state = before_the_roll(Roll::Attack, "York", campaign);
    state.force(state.acting).momentum = 3;
    state.zones.push_back(state.force(state.acting).place);
    return met_in(state);
  };
  const Situation standard = with_momentum_and_a_zone(Json::object());
  EXPECT_EQ(standard.modifier, 2);
  EXPECT_EQ(standard.british_units, 1);
  EXPECT_THAT(faces_of(standard), ElementsAre(3, 1, 1, 1, 0));
  EXPECT_THAT(faces_of(with_momentum_and_a_zone({{"rules", "hard"}})), ElementsAre(1, 1, 1, 1, 2));
  EXPECT_THAT(faces_of(with_momentum_and_a_zone({{"rule", {{"natural_one_fails", true}}}})),
              ElementsAre(3, 1, 1, 0, 1));
}

TEST(ContactSituation, TheStakesAreTheCampaignsRowsInItsOrder) {
  using campaign::Contact;
  const std::array contacts{Contact::Beach, Contact::Skirmish, Contact::Defence, Contact::Attack};
  for (std::size_t index = 0; index < contacts.size(); ++index) {
    std::vector<campaign::Row> rows;
    const std::vector<Stake> stakes = case_of(every_kind[index], 2, 0).stakes;
    for (const Stake& stake : stakes) {
      EXPECT_EQ(row_of(stakes, stake.score), rows.size());
      rows.push_back(stake.row);
    }
    EXPECT_EQ(rows, campaign::rows_of(contacts[index], standard_campaign().rules));
  }
}

}  // namespace
}  // namespace leeward::contact
