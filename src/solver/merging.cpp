// A merged force has the better place, shipping and perhaps general of two, and their units, but only one life.
// This serves the bound on all play, in which one quarter wins and no force that matters has momentum.
#include "solver/hope.hpp"

namespace leeward::solver {
namespace {

// Both parts were free to do all that the whole may.
constexpr std::array<Posture, 6> shared_postures{{{.manoeuvre = true, .forced_out = true},
                                                  {.manoeuvre = true},
                                                  {.defend = true, .manoeuvre = true},
                                                  {.manoeuvre = true, .attack = true},
                                                  {.manoeuvre = true, .attack = true, .wait = true},
                                                  unhindered}};

struct Partner {
  Condition condition;
  bool ships = false;
  double weight = 0;
};

class MergeCheck {
 public:
  // Neither part has made more rolls than `rolls`, and the whole stands on the nearer one's ground.
  MergeCheck(const Relaxation& rules, const Hope& hope, int near_ground, int far_ground, int rolls)
      : rules_(&rules), hope_(&hope), near_(near_ground), far_(far_ground), rolls_(rolls) {}

  double fee() const {
    const auto waiting = [&](ConditionId id, int ground, bool /*ships*/) { return hope_->waiting(id, ground); };
    const auto weakest = [&](ConditionId id, int ground, bool ships) {
      if (has_rolls(id)) return hope_->active(id, ground, ships, shared_postures[0]);
      return std::max(hope_->active(id, ground, ships, {.defend = true}),
                      hope_->active(id, ground, ships, {.wait = true}));
    };
    // Either part's waiting makes the whole wait.
    double least = std::min(compare(waiting, weakest, waiting), compare(weakest, waiting, waiting));
    const bool spent = !has_rolls(rules_->drill.id({.rolls = rolls_}));
    for (const Posture posture : shared_postures) {
      const auto alike = [&](ConditionId id, int ground, bool ships) {
        return hope_->active(id, ground, ships,
                             has_rolls(id) ? posture : Posture{.defend = !posture.wait, .wait = posture.wait});
      };
      // A whole that is out of rolls defends unless both parts may wait, whatever else they could have done.
      least = std::min(least, spent && !posture.wait ? compare(weakest, weakest, alike) : compare(alike, alike, alike));
    }
    return least;
  }

 private:
  bool has_rolls(ConditionId id) const { return !rules_->drill.sequels(id, Deed::Manoeuvre, 0).empty(); }

  template <typename Weight>
  std::vector<Partner> partners(int ground, const Weight& weight) const {
    const Drill& drill = rules_->drill;
    std::vector<Partner> found;
    for (ConditionId id = 0; id < drill.size(); ++id) {
      const Condition condition = drill.condition(id);
      if (condition.rolls != rolls_ || rules_->counts_as_victory(id)) continue;
      for (const bool ships : {false, true}) {
        Partner& partner = found.emplace_back(Partner{condition, ships});
        for (Condition fresher = condition; fresher.rolls >= 0; --fresher.rolls) {
          partner.weight = std::max(partner.weight, weight(drill.id(fresher), ground, ships));
        }
      }
    }
    return found;
  }

  template <typename Near, typename Far, typename Whole>
  double compare(const Near& near_weight, const Far& far_weight, const Whole& joint_weight) const {
    constexpr double negligible = 1e-12;
    double least = 1;
    const std::vector<Partner> far = partners(far_, far_weight);
    for (const Partner& one : partners(near_, near_weight)) {
      for (const Partner& other : far) {
        const double apart = one.weight * other.weight;
        for (const int leader : {one.condition.leader, other.condition.leader}) {
          const Condition whole{
              .leader = leader, .rolls = rolls_, .units = one.condition.units + other.condition.units};
          const double together = joint_weight(rules_->drill.id(whole), near_, one.ships || other.ships);
          if (apart > negligible && together < least * apart) least = together / apart;
        }
      }
    }
    return least;
  }

  const Relaxation* rules_;
  const Hope* hope_;
  int near_;
  int far_;
  int rolls_;
};

}  // namespace

double fee_for_merging(const Relaxation& rules, const Hope& hope) {
  const Terrain& terrain = rules.terrain;
  double least = 1;
  for (int rolls = 0; rolls <= rules.scenario.rules.rolls_per_turn; ++rolls) {
    for (int ground = 0; ground < terrain.grounds(); ++ground) {
      const int far = ground < terrain.abroad ? terrain.furthest_partner[ground] : ground;
      least = std::min(least, MergeCheck(rules, hope, ground, far, rolls).fee());
    }
    least = std::min(least, MergeCheck(rules, hope, 0, 0, rolls).fee());
  }
  return least;
}

}  // namespace leeward::solver
