#include "contact/fights.hpp"
#include "sample.hpp"

namespace leeward::contact {
namespace {

// `leeward calibrate` tries every case.
Trial trial_of(const Case& of, battle_ai::Player france, const Calibration& among = standard_fights()) {
  Trial trial;
  for (std::uint64_t variety = 0; variety < 2; ++variety)
    trial += among.trial(of, variety, 120, {france, battle_ai::play_steadily});
  return trial;
}

class ContactCalibration : public testing::Test {
 protected:
  void SetUp() override {
    if (sanitized) GTEST_SKIP() << "too many battles for the sanitizers";
  }
};

TEST_F(ContactCalibration, BetweenSteadyPlayersEachRowComesWithinTenPointsOfTheDie) {
  for (const Case& of : {case_of(Kind::Attack, 1, 0), case_of(Kind::Attack, 1, 7), case_of(Kind::Attack, 1, -2),
                         case_of(Kind::Defence, 2, 1), case_of(Kind::Skirmish, 1, -1)})
    EXPECT_LT(gap_of(of, trial_of(of, battle_ai::play_steadily)), 0.1) << key_of(of.kind) << of.least_modifier;
}

TEST_F(ContactCalibration, FewerThanOneForceInTenIsSavedOnTheBeach) {
  const Trial trial = trial_of(case_of(Kind::Beach, 1, 0), battle_ai::play_steadily);
  EXPECT_GT(trial.frequency(campaign::saved_on_beach), 0);
  EXPECT_LT(trial.frequency(campaign::saved_on_beach), 0.1);
}

TEST_F(ContactCalibration, RandomPlayLosesFarMoreForcesThanTheDie) {
  const Case of = case_of(Kind::Attack, 1, 1);
  EXPECT_GT(trial_of(of, battle_ai::play_at_random).frequency(4), of.stakes[4].chance() + 0.3);
}

TEST(ContactCases, TheyCoverEveryModifierThatTheRulesAllow) {
  const auto range = [](const Calibration& calibration, Kind kind) {
    const std::vector<Case> cases = calibration.cases(kind);
    return std::pair(cases.front().least_modifier, cases.back().most_modifier);
  };
  EXPECT_EQ(range(standard_fights(), Kind::Attack), std::pair(-6, 10));
  EXPECT_EQ(range(standard_fights(), Kind::Defence), std::pair(-7, 10));
  EXPECT_EQ(range(Calibration(scenario::compile_request({{"rules", "hard"}})), Kind::Attack), std::pair(-2, 1));
}

}  // namespace
}  // namespace leeward::contact
