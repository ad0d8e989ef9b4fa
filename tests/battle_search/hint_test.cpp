#include <set>

#include "battle/charge.hpp"
#include "battle_search/players.hpp"

namespace leeward::battle::test {
namespace {

using battle_search::Hint;
using Deed = battle_search::Reason::Deed;

Hint hint_on(const State& state, int playouts = 0) {
  Generator generator(0, Stream::Opponent, 0);
  return battle_search::hint(state.view(side_of(state.to_act())), generator, {.playouts = playouts, .threads = 1});
}

TEST(BattleHint, AnAssaultIsGivenWithTheExactOddsOfTheChargeThatFollows) {
  Field field;
  const TownId town = field.town(30, 20);
  field.brigade(french, 30, 5);
  const PieceId first = field.battalion(pose(28.5, 11, north, Formation::Assault));
  const PieceId second = field.battalion(pose(31.5, 11, north, Formation::Assault));
  field.brigade(british, 30, 26);
  const PieceId garrison = field.garrison(town);
  const Script script(field);
  const Hint hint = hint_on(script.state);
  EXPECT_EQ(hint.reason.deed, Deed::Assault);
  EXPECT_EQ(hint.reason.town, town);
  EXPECT_THAT((std::array{hint.reason.unit, hint.reason.partner}), testing::UnorderedElementsAre(first, second));
  const std::array charges{Charge{first, garrison}, Charge{second, garrison}};
  EXPECT_DOUBLE_EQ(hint.reason.chance.value_or(0), odds_of(obeying(script.state, hint.orders), charges).wins());
}

TEST(BattleHint, ASureWinIsWonInEveryTrial) {
  Field field;
  field.bounds = 1;
  field.towns[field.town(30, 20)].name = "Simgrad";
  field.brigade(french, 30, 10);
  field.pieces[field.battalion(pose(30, 14))].name = "7th Line";
  field.brigade(british, 70, 46);
  field.battalion(pose(66, 46));
  const Hint hint = hint_on(Script(field).state, 50);
  EXPECT_EQ(in_words(field, hint.reason),
            "Put 7th Line into Simgrad (10 points), which stands empty; this plan won 10 of 10 trial battles.");
  EXPECT_EQ(deed_in_words(field, hint.reason), "Put 7th Line into Simgrad (10 points), which stands empty.");
}

TEST(BattleHint, EveryKindOfDecisionHasLegalOrdersAndOneSentence) {
  std::set<Stage> stages;
  for (std::uint64_t seed = 0; seed < (sanitized ? 1 : 4); ++seed) {
    battle_ai::play_out(State(ampton()), {steady, steady}, seed, [&](const State& state, const Step& step) {
      if (std::holds_alternative<Chance>(step)) return;
      const Hint hint = hint_on(state);
      EXPECT_NO_THROW(obeying(state, hint.orders));
      EXPECT_THAT(in_words(ampton(), hint.reason), testing::MatchesRegex("[A-Z][^.]+\\."));
      stages.insert(state.stage);
    });
  }
  EXPECT_EQ(stages.size(), 7U);
}

TEST(BattleHint, TheOutlookOnAFireCardIsTheFiringSides) {
  // Britain fires in France's half of the last bound, with France too far behind to catch up.
  State state = ampton_at(Stage::Aim, british, 8);
  state.active = french;
  for (TownState& town : state.towns) town.owner = british;
  const Hint hint = hint_on(state, 5);
  EXPECT_GT(hint.reason.trials, 0);
  EXPECT_GT(hint.reason.wins * 2, hint.reason.trials);
}

}  // namespace
}  // namespace leeward::battle::test
