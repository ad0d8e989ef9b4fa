#include "battle_ai/advice.hpp"

#include "battle_ai/play.hpp"

namespace leeward::battle::test {
namespace {

using battle_ai::sensible_charges;
using battle_ai::sensible_shots;
using battle_ai::StandingOrder;
using testing::ElementsAre;
using testing::IsEmpty;

constexpr int card_for_all = 0;
constexpr int card_for_one = 5;

// Two French brigades face two British lines, one of them in a wood. The guns are at long range.
struct Shots : testing::Test {
  Shots() {
    field.town(60, 40);
    field.patch(Terrain::Wood, 21, 15, 27, 19);
    field.brigade(british, 22, 22);
    in_the_open = field.battalion(pose(18, 16, south));
    in_the_wood = field.battalion(pose(24, 16, south));
    field.brigade(french, 14, 6);
    column = field.battalion(pose(15, 10, north, Formation::Assault));
    field.brigade(french, 22, 6);
    line = field.battalion(pose(21, 10));
    guns = field.battery(pose(18, 2));
    orders.resize(field.piece_count());
  }

  Script card(int index) const {
    Script script(field);
    script.open_fire();
    script.draw(french, index);
    return script;
  }

  Field field;
  PieceId in_the_open = 0;
  PieceId in_the_wood = 0;
  PieceId column = 0;
  PieceId line = 0;
  PieceId guns = 0;
  std::vector<StandingOrder> orders;
};

TEST_F(Shots, ACardForOneBrigadeGoesToTheOneWithMostFireAtItsEasiestTarget) {
  EXPECT_THAT(sensible_shots(card(card_for_one).state, orders),
              ElementsAre(Aim{line, in_the_open}, Aim{guns, in_the_open}));
}

TEST_F(Shots, AShotAlreadyAimedUsesUpItsUnitAndItsPlaceOnTheCard) {
  Script script = card(card_for_one);
  script.take(Aim{column, in_the_open});
  EXPECT_THAT(sensible_shots(script.state, orders), IsEmpty());
}

TEST_F(Shots, StandingOrdersNameATargetOrHoldFire) {
  orders[line] = {StandingOrder::Kind::AtTarget, in_the_wood};
  orders[column] = orders[guns] = {StandingOrder::Kind::HoldFire};
  EXPECT_THAT(sensible_shots(card(card_for_all).state, orders), ElementsAre(Aim{line, in_the_wood}));
}

TEST_F(Shots, AUnitThatCannotBearOnItsNamedTargetFiresAtWill) {
  orders[line] = {StandingOrder::Kind::AtTarget, column};
  EXPECT_THAT(sensible_shots(card(card_for_all).state, orders), testing::Contains(Aim{line, in_the_open}));
}

TEST_F(Shots, GunsKeepTheirLastRoundsForCloseRangeOrTheLastBound) {
  const auto fires = [&](const State& state) {
    const std::vector<Aim> shots = sensible_shots(state);
    return std::any_of(shots.begin(), shots.end(), [&](Aim shot) { return shot.unit == guns; });
  };
  State state = card(card_for_all).state;
  state.pieces[guns].rounds = 2;
  EXPECT_FALSE(fires(state));
  State last_bound = state;
  last_bound.bound = 8;
  EXPECT_TRUE(fires(last_bound));
  state.place(guns, pose(17.5, 9));
  EXPECT_TRUE(fires(state));
}

struct Charges : testing::Test {
  Charges() {
    field.town(60, 40);
    field.brigade(british, 20, 22);
    target = field.battalion(pose(20, 16, south, Formation::Assault));
    field.brigade(french, 20, 6);
    line = field.battalion(pose(18, 12.7));
  }

  Script combat() const {
    Script script(field);
    script.skip_to_combat();
    return script;
  }

  Field field;
  PieceId target = 0;
  PieceId line = 0;
};

TEST_F(Charges, ALineAloneIsNotSentAgainstAColumn) {
  const Script script = combat();
  ASSERT_EQ(script.objection(Charge{line, target}), "");
  EXPECT_THAT(sensible_charges(script.state), IsEmpty());
}

TEST_F(Charges, APairIsSentAndNeverAThird) {
  const PieceId column = field.battalion(pose(21.2, 12.3, north, Formation::Assault));
  const PieceId flanker = field.battalion(pose(24, 16.5, west, Formation::Assault));
  EXPECT_THAT(sensible_charges(combat().state), ElementsAre(Charge{column, target}, Charge{flanker, target}));
}

TEST_F(Charges, AChargeAlreadyDeclaredIsGivenItsPartner) {
  const PieceId column = field.battalion(pose(21.2, 12.3, north, Formation::Assault));
  Script script = combat();
  script.take(Charge{line, target});
  EXPECT_THAT(sensible_charges(script.state), ElementsAre(Charge{column, target}));
}

}  // namespace
}  // namespace leeward::battle::test
