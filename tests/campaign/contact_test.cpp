// Optional rule 3: a contact that is settled by one of its rows, and not by the die.
#include "campaign/contact.hpp"

#include "campaign/script.hpp"

namespace leeward::campaign::test {
namespace {

// Each waits for its roll, with no modifier.
Script at_contact(Contact contact, const std::string& request = standard) {
  if (contact == Contact::Defence) return ashore_at(town("Bristol"), 2, 0, request).order(Verb::Defend);
  if (contact == Contact::Attack) {
    Script game = ashore_at(town("Bristol"), 2, 0, request);
    return game.take(Attack{game.force().id});
  }
  Script game(request);
  if (contact == Contact::Sea) return game.plan(beach("Torbay")).roll(Roll::Blockade, 1);
  game.land(beach("Torbay"));
  return contact == Contact::Beach ? game : game.roll(Roll::Reception, 2);
}

State settled(State state, Contact contact, std::size_t row) {
  settle(state, contact, row, {});
  return state;
}

State rolled(State state, int face) {
  state.apply(Die{face});
  return state;
}

TEST(Contacts, EachRowDoesExactlyWhatItsDieDoes) {
  const std::vector<std::pair<Contact, std::vector<int>>> faces_by_row{{Contact::Sea, {4, 1}},
                                                                       {Contact::Skirmish, {5, 3, 1}},
                                                                       {Contact::Defence, {5, 3, 1}},
                                                                       {Contact::Attack, {6, 5, 4, 3, 1}}};
  for (const auto& [contact, row_faces] : faces_by_row) {
    const State state = at_contact(contact).state;
    EXPECT_EQ(contact_due(state), contact);
    ASSERT_EQ(rows_of(contact, state.rules()).size(), row_faces.size());
    for (std::size_t row = 0; row < row_faces.size(); ++row)
      EXPECT_TRUE(settled(state, contact, row) == rolled(state, row_faces[row])) << key_of(contact) << " " << row;
  }
}

TEST(Contacts, NoModifierShiftsARow) {
  Script game = ashore_at(town("Bristol"), 2, 5);
  game.take(Attack{game.force().id});
  EXPECT_EQ(settled(game.state, Contact::Attack, 4).forces.size(), 0U);
}

TEST(Contacts, OtherRollsAndDecisionsAreNone) {
  Script game = ashore_at(town("Bristol"));
  EXPECT_EQ(contact_due(game.state), std::nullopt);
  EXPECT_EQ(contact_due(game.order(Verb::Manoeuvre).state), std::nullopt);
  EXPECT_EQ(contact_due(at_contact(Contact::Beach).state), std::nullopt);
}

TEST(Contacts, OnlyAReceptionThatEndsInCaptureLeadsToTheBeach) {
  Script game = at_contact(Contact::Beach);
  for (const int face : faces) EXPECT_EQ(leads_to_beach(game.state, {face}), face == 1);
  game.post_british(game.force().place, 2);
  for (const int face : faces) EXPECT_EQ(leads_to_beach(game.state, {face}), face <= 3);
  EXPECT_FALSE(leads_to_beach(at_contact(Contact::Attack).state, {1}));
}

TEST(Contacts, AForceThatIsSavedOnTheBeachMovesInlandWithNoSupport) {
  const State state = at_contact(Contact::Beach).state;
  const State saved = settled(state, Contact::Beach, saved_on_beach);
  EXPECT_EQ(saved.stage, Stage::Foothold);
  EXPECT_EQ(saved.forces[0].units(), 2);
  EXPECT_EQ(saved.forces[0].momentum, 0);
  EXPECT_TRUE(settled(state, Contact::Beach, captured_on_beach) == rolled(state, 1));
}

TEST(Contacts, HouseRulesChangeTheRows) {
  const State state = at_contact(Contact::Attack, R"({"rule": {"attack.rows": [
    {"scores": "2-6", "result": "taken", "units": 4}, {"scores": "1", "result": "repulsed"}]}})")
                          .state;
  EXPECT_EQ(rows_of(Contact::Attack, state.rules()).size(), 2U);
  EXPECT_EQ(settled(state, Contact::Attack, 0).forces[0].units(), 6);
}

}  // namespace
}  // namespace leeward::campaign::test
