// The battle as Wally Simon told it, on the Ampton that we ship.
#include "battle/field.hpp"
#include "battle/fit.hpp"
#include "battle/placing.hpp"

namespace leeward::battle::test {
namespace {

template <typename Things>
std::uint8_t called(const Things& things, std::string_view name) {
  const auto found =
      std::find_if(things.begin(), things.end(), [&](const auto& it) { return it.name.starts_with(name); });
  if (found == things.end()) throw std::logic_error("Ampton has no " + std::string(name));
  return static_cast<std::uint8_t>(found - things.begin());
}

struct TheReport : testing::Test {
  Script game{ampton()};
  TownId simgrad = called(ampton().towns, "Simgrad");
  TownId mendel = called(ampton().towns, "Mendel");
  PieceId seventh = called(ampton().pieces, "7th");
  PieceId eleventh = called(ampton().pieces, "11th");
  PieceId highlanders = called(ampton().pieces, "1/42");
  PieceId largefellow = called(ampton().pieces, "Colonel Largefellow");
  PieceId at_mendel = called(ampton().pieces, "22nd");

  // Goes straight for a town, and stops where the rules stop it.
  void march_at(PieceId unit, TownId town) {
    const Pose goal{ampton().towns[town].at, north, Formation::Assault};
    if (const auto move = fit_move(game.state, {unit, goal}).move) game.take(Moves::of(*move));
  }

  void highlanders_pour_fire_on(PieceId unit, int morale_die) {
    game.open_fire();
    for (int card = 0; card < 3; ++card) game.shoot(highlanders, unit, 79);
    game.shoot(unit, highlanders, 30);
    game.end_fire();
    if (game.state.stage == Stage::TestMorale) game.roll({morale_die});
  }

  void close_on(PieceId unit, TownId town, int rubble_die) {
    game.take(Charge{unit, game.state.towns[town].garrison});
    game.done();
    game.roll({rubble_die});
  }

  void deploy() {
    game.done();
    game.take(ChooseRoute{0});
    game.done();
    while (game.state.stage == Stage::IssueRounds) game.roll({3});
  }

  void advance() {
    game.roll({12});
    for (const PieceId unit : {seventh, eleventh}) march_at(unit, simgrad);
    march_at(at_mendel, mendel);
    game.skip_half_bound();
    game.skip_half_bound();
  }

  void the_seventh_stalls_twice_and_falls_back() {
    game.roll({70});
    march_at(seventh, simgrad);
    march_at(at_mendel, mendel);
    EXPECT_EQ(distance(game.state, seventh, highlanders), Inches::whole(2));
    const Pose at_the_rubble = game.pose_of(seventh);
    highlanders_pour_fire_on(seventh, 10);
    EXPECT_EQ(game.last<ShotFired>().terms.chance().value, 30);
    close_on(seventh, simgrad, 70);
    game.skip_half_bound();

    game.roll({88});
    highlanders_pour_fire_on(seventh, 10);
    close_on(seventh, simgrad, 93);
    EXPECT_EQ(game.pose_of(seventh), at_the_rubble);
    highlanders_pour_fire_on(seventh, 95);
    EXPECT_FALSE(game.last<MoraleTested>().passed);
    EXPECT_GE(distance(game.state, seventh, highlanders), Inches::whole(9));
    if (game.state.stage == Stage::Declare) game.done();
  }

  void the_eleventh_takes_simgrad_at_the_second_try() {
    game.roll({71});
    march_at(eleventh, simgrad);
    march_at(at_mendel, mendel);
    highlanders_pour_fire_on(eleventh, 10);
    close_on(eleventh, simgrad, 77);
    game.skip_half_bound();

    game.roll({99});
    game.skip_to_combat();
    close_on(eleventh, simgrad, 21);
    game.fight({3, 1});
    EXPECT_EQ(game.state.stage, Stage::Breakthrough);
    game.done();
    game.skip_half_bound();
  }

  void mendel_falls() {
    game.roll({74});
    game.skip_to_combat();
    close_on(at_mendel, mendel, 5);
    game.fight({2, 0});
    game.done();
  }
};

TEST_F(TheReport, TheSeventhStallsTheEleventhTakesSimgradAndTheFlankMarchNeverComes) {
  deploy();
  EXPECT_EQ(game.state.towns[simgrad].garrison, highlanders);
  advance();
  the_seventh_stalls_twice_and_falls_back();
  EXPECT_LT(game.state.level(ampton().brigadier_of(seventh)), 50);
  EXPECT_EQ(game.state.level(ampton().brigadier_of(eleventh)), 50);

  the_eleventh_takes_simgrad_at_the_second_try();
  EXPECT_EQ(game.state.towns[simgrad].garrison, eleventh);
  mendel_falls();
  while (!game.state.winner()) {
    if (game.state.stage == Stage::FlankMarch) game.roll({80});
    game.skip_half_bound();
  }

  const BrigadeId flankers = ampton().pieces[largefellow].brigade;
  EXPECT_EQ(game.state.pieces[largefellow].where, Whereabouts::Marching);
  EXPECT_EQ(ampton().brigades[flankers].routes[0].via.at(game.state.marches[flankers].legs_covered - 1U), "Crestlich");
  EXPECT_EQ(game.state.points(french), 20);
  EXPECT_EQ(game.state.winner(), british);
}

}  // namespace
}  // namespace leeward::battle::test
