// The upper bound holds only if no step lowers the product of the forces' weights on average. These tests let the
// engine play every listed step from positions drawn at random, and so check the bound's tables against the rules.
#include "solver/hope.hpp"

#include <gtest/gtest.h>

#include "solver/trials.hpp"

namespace leeward::solver::test {
namespace {

using campaign::Stage;
using campaign::Step;

constexpr double rounding = 1e-5;

// A game of one turn, in which any force may have ships and sail to any port. No fee is then needed.
class LastTurn {
 public:
  explicit LastTurn(const Scenario& solved)
      : scenario_(solved),
        rules_(solved, Shores(solved, Roads(solved)), 0, Finish::PlayedOut),
        hope_(rules_, {.shipping = rules_.shipping, .blockade_may_lift = true, .ships_ashore = true, .merging = true}) {
  }

  // Two forces, in one town or a short way apart.
  State position(Generator& generator) const {
    const campaign::Map& map = scenario_.map;
    State state(scenario_);
    const Place town = map.town(generator.below(3) == 0 ? map.london : generator.below(map.site_count()));
    state.quarters_held[0] = rules_.wanted() > 1 && generator.below(2) == 0;
    for (const campaign::ForceId id : {1, 2}) state.forces.push_back(any_force(town, generator)).id = id;
    state.forces_raised = 2;
    state.forces[0].standing = campaign::Standing::Active;
    if (!map.is_small_island(town.landmass) && generator.below(2) == 0) {
      const geo::Point away = map.beach(map.coast->nearest_beach(town.at, town.landmass)).at;
      Force& other = state.forces[generator.below(2)];
      other.place = {map.coast->toward(town.landmass, town.at, away, Miles::whole(1)), town.landmass};
      other.shipping = campaign::Shipping::None;
    }
    campaign::proceed(state, {});
    return state;
  }

  // The mean weight once the dice are rolled, and France has made the choices that they call for.
  double weight(const State& state) const {
    if (state.winner()) return state.winner() == Side::French ? 0 : 1;
    if (state.stage == Stage::Orders) return product(state);
    double found = state.stage == Stage::Roll ? 0 : 1;
    if (state.stage == Stage::Roll) {
      for_each_row(state, [&](campaign::Die die, double chance) { found += chance * weight(after(state, die)); });
      return found;
    }
    for (const Step& step : state.choices().listed) found = std::min(found, weight(after(state, step)));
    return found;
  }

 private:
  Force any_force(const Place& town, Generator& generator) const {
    const campaign::Leader leader = usual_leaders(scenario_)[generator.below(4)];
    const int units = generator.pick(std::array{1, 1, 2, 3, 5, 9});
    Force force =
        force_at(town, leader, units, std::min(scenario_.rules.most_momentum, generator.pick(std::array{0, 0, 1})));
    force.rolls = static_cast<std::uint16_t>(generator.below(scenario_.rules.rolls_per_turn + 1));
    if (scenario_.map.sites[town.town].port && generator.below(2) == 0) force.shipping = campaign::Shipping::Ready;
    if (generator.below(6) == 0) force.standing = campaign::Standing::Waiting;
    if (scenario_.map.is_small_island(town.landmass)) return force;
    const campaign::Options forced_out{.manoeuvre = true};
    const campaign::Options holding{.manoeuvre = true, .attack = true, .wait = true};
    force.options =
        generator.pick(std::array{campaign::free_choice, campaign::defend_or_manoeuvre, forced_out, holding});
    force.forced_out = force.options == forced_out;
    return force;
  }

  int ground_of(const Place& place) const {
    const campaign::Map& map = scenario_.map;
    const Place london = map.town(map.london);
    if (place == london) return 0;
    if (place.landmass == london.landmass) return rules_.terrain.band_at(map.overland(london, place));
    return map.is_small_island(place.landmass) ? rules_.terrain.island() : rules_.terrain.abroad;
  }

  double product(const State& state) const {
    Tally all;
    for (const Force& force : state.forces) {
      const int ground = ground_of(force.place);
      const Posture posture = ground == rules_.terrain.island() ? unhindered : posture_of(state, force);
      all = all * rules_.tally(rules_.id_of(force), [&](ConditionId id) {
        if (force.standing == campaign::Standing::Waiting) return hope_.waiting(id, ground);
        return hope_.active(id, ground, force.shipping == campaign::Shipping::Ready, posture);
      });
    }
    const int wanted = rules_.wanted() - static_cast<int>(state.quarters_held.count());
    return wanted > 0 ? all.short_of(wanted) : 0;
  }

  Scenario scenario_;
  Relaxation rules_;
  Hope hope_;
};

void expect_no_step_to_gain(Scenario scenario, Generator& generator) {
  scenario.rules.turns = 1;
  const LastTurn game(scenario);
  int mergers = 0;
  double total = 0;
  const auto positions = static_cast<int>(sample(400));
  for (int each = 0; each < positions; ++each) {
    const State state = game.position(generator);
    const double before = game.weight(state);
    total += before;
    for (const Step& step : state.choices().listed) {
      mergers += std::holds_alternative<campaign::Merge>(step) ? 1 : 0;
      ASSERT_GE(game.weight(after(state, step)), before - rounding) << "position " << each << ", step " << step.index();
    }
  }
  EXPECT_GT(mergers, positions / 2);
  EXPECT_GT(total, 0) << "weights of nothing would prove nothing";
}

TEST(ForceWeights, FallOnAverageUnderNoOrderOrMerger) {
  Generator generator(1, Stream::Opponent, 0);
  for (const char* request : {"{}", R"({"rules":"hard"})"}) {
    SCOPED_TRACE(request);
    expect_no_step_to_gain(scenario_of(request), generator);
    if (sanitized) return;
  }
}

TEST(ForceWeights, FallOnAverageUnderNoOrderOrMergerInRandomHouseRules) {
  const Scenario standard = scenario_of("{}");
  for (std::uint64_t seed = 0; seed < (sanitized ? 1 : 3); ++seed) {
    SCOPED_TRACE(seed);
    Generator generator(seed, Stream::Opponent, 0);
    expect_no_step_to_gain(with_house_rules(standard, generator), generator);
  }
}

}  // namespace
}  // namespace leeward::solver::test
