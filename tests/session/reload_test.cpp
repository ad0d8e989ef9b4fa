// Seeded random games, saved and reloaded as they go.
#include "ai/opponents.hpp"
#include "campaign_game/actions.hpp"
#include "sample.hpp"
#include "scenario/setup.hpp"
#include "session/playing.hpp"
#include "session/record_file.hpp"

namespace leeward {
namespace {

// Fair dice seldom let a random player get far, so every other game takes the better of three.
int lucky_face(Generator& generator, bool loaded) {
  std::uint32_t face = generator.below(6);
  if (loaded) face = std::max({face, generator.below(6), generator.below(6)});
  return static_cast<int>(face) + 1;
}

TEST(Reloading, EveryStepOfThousandsOfGamesLeadsToTheSameStateWhenReadBack) {
  const std::array scenarios{scenario::compile_request({{"rule", {{"turns", 2}}}}),
                             scenario::compile_request({{"rules", "hard"}, {"rule", {{"turns", 2}}}}, true)};
  for (std::uint64_t seed = 0; seed < sample(2000); ++seed) {
    Generator generator(seed, Stream::Opponent, 0);
    campaign::State played(scenarios[seed / 2 % 2]);
    for (campaign::State reloaded = played; !played.winner();) {
      const campaign::Step step = played.to_act() == Actor::Chance ? campaign::Die{lucky_face(generator, seed % 2 == 0)}
                                                                   : ai::random_step(played, generator);
      const std::string saved = campaign_game::write_action({step}, played).dump();
      played.apply(step);
      reloaded.apply(campaign_game::read_action(Json::parse(saved), reloaded).step);
      // The quarter means nothing outside London, so a record leaves it out.
      reloaded.quarter = played.quarter;
      ASSERT_TRUE(reloaded == played) << "seed " << seed << ": " << saved;
    }
  }
}

TEST(Reloading, AGameReadFromItsFileAtEveryRollEndsAsOneThatNeverStopped) {
  for (const char* french : {"random", "steady"}) {
    const Json request{{"french", french}, {"british", "random"}, {"seed", "11"}, {"rule", {{"turns", 3}}}};
    Session game = game_of(request);
    while (!game.game().winner()) {
      game = games::open_record_file(session::write_record(game.record()), "game.json");
      game.act({{"do", "roll"}}, false);
    }
    EXPECT_EQ(game.view(), played_out(request).view()) << french;
  }
}

// This drives the words and the choices, which the rules' own property tests never see.
TEST(Reloading, AnyChoiceThatIsShownCanBePlayedAndTold) {
  for (std::uint64_t seed = 0; seed < sample(24); ++seed) {
    Generator generator(seed, Stream::Opponent, 0);
    Session game = manual_game({{"british", seed % 2 == 0 ? "human" : "none"}, {"rule", {{"turns", 3}}}});
    while (!game.game().winner()) {
      if (game.game().to_act() == Actor::Chance) {
        roll_dice(game, {lucky_face(generator, true)});
        continue;
      }
      const Json choices = game.view(game.record().steps.size()).at("choices");
      const Json choice = choices.empty() || generator.below(4) == 0 ? Json() : generator.pick(choices);
      const bool listed = !choice.is_null() && !choice.at("action").is_null();
      game.act(listed ? choice.at("action") : game.game().opponent_action("random", generator), false);
    }
    EXPECT_EQ(games::open_record_file(session::write_record(game.record()), "f").view(), game.view()) << seed;
  }
}

}  // namespace
}  // namespace leeward
