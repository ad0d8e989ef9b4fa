// Battles made up by lot, which steady's figures were not chosen on.
#include "battle_ai/play.hpp"
#include "battle_scenario/setup.hpp"

namespace leeward::battle::test {
namespace {

// Any size of table, either side attacking from any edge, towns held or open, and woods, hills, a stream and a road.
class Invented : public Field {
 public:
  explicit Invented(std::uint64_t seed) : lots_(seed, Stream::Dice, 1796) {
    edge_ = 90 * between(0, 3);
    width_ = between(48, 90);
    depth_ = between(36, 54);
    table = Bounds::around(place(0, 0)).joined(Bounds::around(place(width_, depth_)));
    attacker = between(0, 1) == 0 ? french : british;
    bounds = depth_ / 8 + between(2, 4);
    const bool meeting = between(0, 2) == 0;
    armies[attacker].zone = strip(0, 6);
    armies[defender()].zone = strip(meeting ? depth_ - 6 : 11, depth_);
    add_towns(meeting);
    add_terrain();
    const int brigades_each = between(2, 3);
    add_army(attacker, brigades_each, 4, 3);
    add_army(defender(), brigades_each, meeting ? 4 : 3, depth_ - 3);
  }

 private:
  int between(int least, int most) { return least + static_cast<int>(lots_.below(most - least + 1)); }

  // `along` the attacker's edge, and `out` from it.
  Vec place(double along, double out) const {
    if (edge_ >= south) out = depth_ - out;
    return edge_ % south == 0 ? spot(along, out) : spot(out, along);
  }
  Bounds strip(int from, int to) const {
    return Bounds::around(place(0, from)).joined(Bounds::around(place(width_, to)));
  }

  void add_towns(bool meeting) {
    const int count = between(3, 5);
    int points = 0;
    for (int index = 0; index < count; ++index) {
      const Vec at = place((index + 0.5) * width_ / count, between(15, depth_ - 12)) * 0.01;
      Town& added = towns[town(at.x, at.y, 5 * between(1, 3))];
      added.first_owner = meeting ? std::nullopt : std::optional(defender());
      points += added.points;
    }
    points_to_win = points / 2 + 1;
  }

  void add_terrain() {
    for (int count = between(2, 6); count > 0; --count) {
      const int along = between(4, width_ - 4);
      const Vec at = place(along, between(10, depth_ - 6)) * 0.01;
      const int half = between(2, 4);
      patch(count % 3 == 0 ? Terrain::Hill : Terrain::Wood, at.x - half, at.y - 3, at.x + half, at.y + 3);
    }
    const Vec source = place(0, between(8, depth_));
    band(Terrain::Stream, source, place(width_, between(8, depth_)));
    band(Terrain::Road, place(width_ / 2.0, 0), vec(towns[1].at));
  }

  void add_army(Side side, int count, int battalions, int out) {
    for (int index = 0; index < count; ++index) {
      const auto stand = [&](int file) {
        return Pose{rounded(place(2 + index * 15 + file * 2.5, out)), static_cast<std::int16_t>(edge_)};
      };
      const Vec first = vec(stand(0).at) * 0.01;
      brigade(side, first.x, first.y);
      for (int file = 1; file <= battalions; ++file)
        battalion({stand(file).at, stand(file).facing, Formation::Assault});
      if (index == 0) battery(stand(battalions + 1));
    }
  }

  Generator lots_;
  int edge_ = north;  // The way that the attacker faces.
  int width_ = 0;
  int depth_ = 0;
};

TEST(UnseenBattles, SteadyBeatsRandomAsAttackerAndAsDefender) {
  const int battles = sanitized ? 10 : 100;
  int as_attacker = 0;
  int as_defender = 0;
  for (int seed = 0; seed < battles; ++seed) {
    SCOPED_TRACE(seed);
    const Invented field(seed);
    const auto steady_wins_as = [&](Side side) {
      BySide<battle_ai::Player> players{at_random, at_random};
      players[side] = steady;
      return checked_battle(field, players, seed).winner() == side ? 1 : 0;
    };
    as_attacker += steady_wins_as(field.attacker);
    as_defender += steady_wins_as(field.defender());
  }
  RecordProperty("as_attacker", as_attacker);
  RecordProperty("as_defender", as_defender);
  EXPECT_GE(as_attacker * 100 / battles, sanitized ? 70 : 90);
  EXPECT_GE(as_defender * 100 / battles, sanitized ? 70 : 90);
}

TEST(UnseenBattles, SteadyGivesOnlyLegalOrdersAgainstItselfAndEitherSideCanWin) {
  int attackers_wins = 0;
  const int battles = sanitized ? 10 : 60;
  for (int seed = 0; seed < battles; ++seed) {
    SCOPED_TRACE(seed);
    const Invented field(1000 + seed);
    if (checked_battle(field, {steady, steady}, seed).winner() == field.attacker) ++attackers_wins;
  }
  EXPECT_GT(attackers_wins, 0);
  EXPECT_LT(attackers_wins, battles);
}

TEST(UnseenBattles, BothPlayersKeepWithinRulesThatHaveBeenChangedToExtremes) {
  const std::vector<Json> changes{
      {{"movement.infantry", 1}, {"movement.brigadier", 1}, {"movement.battery", 1}},
      {{"movement.infantry", 40}, {"movement.on_road", 100}, {"melee.breakthrough", 100}},
      {{"movement.rough", 0}, {"movement.barricade", 0}, {"movement.formation_change", 100}},
      {{"movement.stand_off", 0.25}, {"melee.reach", 0.25}, {"melee.breakthrough", 0}},
      {{"fire.musket_range", 0}, {"fire.arc", 0}, {"melee.reach", 12}},
  };
  for (const Json& rule : changes) {
    SCOPED_TRACE(rule.dump());
    const Scenario scenario = battle_scenario::compile_request({{"scenario", "crossroads"}, {"rule", rule}});
    for (int seed = 0; seed < (sanitized ? 2 : 12); ++seed) {
      EXPECT_EQ(checked_battle(scenario, {steady, seed % 2 == 0 ? steady : at_random}, seed).stage, Stage::Over);
    }
  }
}

}  // namespace
}  // namespace leeward::battle::test
