#include <set>

#include "secrets/keys.hpp"
#include "session/record_file.hpp"
#include "store/keeping.hpp"

namespace leeward::keeping {
namespace {

Session sealed_game(Json request, char digit = '1') {
  request["french"] = request["british"] = "steady";
  Session game = games::new_sealed_game(request, dice_of(digit));
  while (!game.game().winner()) game.act({{"do", "roll"}}, true);
  return game;
}

// A cheat makes new seals, so only the dice can catch him.
std::string refusal_of_forged(const session::Record& record) {
  return refusal_of([&] { games::open_record_file(session::write_record(record), "game.json"); });
}

TEST(Hashes, AreThoseOfTheStandards) {
  EXPECT_EQ(secrets::hash_of("abc"), "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad");
  EXPECT_EQ(secrets::keyed_hash_of("Jefe", "what do ya want for nothing?"),
            "5bdcc146bf60754e6a042426089575c75a003f089d2739839dec58b964ec3843");
}

TEST(Hashes, AreTheSameOnlyInFull) {
  EXPECT_TRUE(secrets::same("abc", "abc"));
  for (const char* other : {"abd", "ab", "abcd", ""}) EXPECT_FALSE(secrets::same("abc", other));
}

TEST(FreshKeys, HaveAHundredAndTwentyEightBitsAndDoNotRepeat) {
  std::set<std::string> keys;
  for (int count = 0; count < 100; ++count) keys.insert(secrets::fresh_key());
  EXPECT_EQ(keys.size(), 100U);
  EXPECT_THAT(keys, testing::Each(testing::MatchesRegex("[0-9a-f]{32}")));
}

TEST(SealedDice, GiveEachUseASeedOfItsOwn) {
  const secrets::SealedDice dice = dice_of('1');
  const std::set seeds{dice.for_roll(0),     dice.for_roll(1),  dice.for_computer(0),
                       dice.for_computer(1), dice.for_record(), dice_of('2').for_roll(0)};
  EXPECT_EQ(seeds.size(), 6U);
}

TEST(SealedDice, AreFair) {
  const secrets::SealedDice dice = dice_of('1');
  std::array<int, 6> faces{};
  for (std::uint64_t roll = 0; roll < 6000; ++roll)
    ++faces.at(Generator(dice.for_roll(roll), Stream::Dice, roll).below(6));
  for (const int count : faces) EXPECT_NEAR(count, 1000, 100);
}

TEST(SealedDice, OweNothingToTheSeedThatPlayersMayLearn) {
  const Session sealed = sealed_game(Json::object());
  const Json request{{"french", "steady"}, {"british", "steady"}, {"seed", std::to_string(sealed.record().seed)}};
  EXPECT_NE(played_out(request).record().steps, sealed.record().steps);
}

TEST(SealedDice, ReplayInEachKindOfGame) {
  for (const Json& request : {Json::object(), Json{{"fights", true}}, Json{{"scenario", "ampton"}}}) {
    const std::string file = session::write_record(sealed_game(request).record());
    EXPECT_EQ(session::write_record(games::open_record_file(file, "game.json").record()), file);
  }
}

TEST(SealedDice, NameAnyRollThatWasChanged) {
  const session::Record honest = sealed_game(Json::object()).record();
  int rolls = 0;
  for (std::size_t index = 0; index < honest.steps.size(); index += 9) {
    if (!honest.steps[index].contains("die")) continue;
    session::Record forged = honest;
    forged.steps[index]["die"] = honest.steps[index].at("die").get<int>() % 6 + 1;
    EXPECT_THAT(refusal_of_forged(forged),
                HasSubstr("step " + std::to_string(index + 1) + ": it is not the roll that the sealed dice give"));
    ++rolls;
  }
  EXPECT_GT(rolls, 0);
}

TEST(SealedDice, NameACardThatWasChanged) {
  session::Record forged = sealed_game({{"scenario", "ampton"}}).record();
  const auto is_card = [](const Json& step) { return step.at("do") == "roll" && !step.contains("die"); };
  const auto first = std::find_if(forged.steps.begin(), forged.steps.end(), is_card);
  ASSERT_NE(first, forged.steps.end());
  const auto other =
      std::find_if(first, forged.steps.end(), [&](const Json& step) { return is_card(step) && step != *first; });
  ASSERT_NE(other, forged.steps.end());
  std::iter_swap(first, other);
  EXPECT_THAT(refusal_of_forged(forged),
              HasSubstr("step " + std::to_string(first - forged.steps.begin() + 1) + ": it is not the roll"));
}

TEST(SealedDice, MustBeThoseThatWereCommittedTo) {
  const Json honest = session::header_of(games::new_sealed_game(Json::object(), dice_of('1')).record());
  const auto refusal = [&](const char* place, const Json& value) {
    Json header = honest;
    header[Json::json_pointer(place)] = value;
    return refusal_of([&] { session::record_from_header(header, "game.json"); });
  };
  EXPECT_THAT(refusal("/sealed_dice/secret", dice_of('2').secret()), HasSubstr("not the one that the commitment"));
  EXPECT_THAT(refusal("/sealed_dice/secret", "12"), HasSubstr("64 hexadecimal digits"));
  EXPECT_THAT(refusal("/sealed_dice/format", 2), HasSubstr("needs a newer Leeward"));
  EXPECT_THAT(refusal("/sealed_dice", 7), HasSubstr("sealed_dice"));
  EXPECT_THAT(refusal("/seed", "7"), HasSubstr("do not give the record's seed"));
  EXPECT_THAT(refusal("/dice", "manual"), HasSubstr("cannot be manual"));
}

TEST(SealedDice, AreNotUsedAgainInARematch) {
  EXPECT_FALSE(games::rematch(sealed_game(Json::object()), 5).record().sealed_dice.has_value());
}

TEST(SealedDice, OfFormatOneStillReplay) {
  const Session game = games::open_record_file(contents_of(LEEWARD_FIXTURES "/sealed-record-1.json"), "it");
  EXPECT_TRUE(game.game().winner().has_value());
  EXPECT_TRUE(game.record().sealed_dice.has_value());
}

}  // namespace
}  // namespace leeward::keeping
