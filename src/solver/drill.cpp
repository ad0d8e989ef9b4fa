#include "solver/drill.hpp"

#include <algorithm>
#include <cstdlib>

#include "campaign/modifiers.hpp"
#include "campaign/orders.hpp"

namespace leeward::solver {
namespace {

using campaign::Leader;
using campaign::Roll;
using campaign::Verb;

constexpr int countless_units = 2'000;

int tactics_of(const Leader& leader, const Scenario& scenario) { return rating_of(leader, scenario).tactics; }

bool momentum_can_fall(const campaign::Rules& rules) {
  return std::any_of(rules.tables.begin(), rules.tables.end(), [](const campaign::Table& table) {
    return std::any_of(table.begin(), table.end(), [](const campaign::Row& row) { return row.momentum < 0; });
  });
}

// Beyond this, more momentum changes no roll.
int telling_momentum(const State& blank, const std::vector<Leader>& leaders) {
  int top = blank.rules().most_momentum;
  if (momentum_can_fall(blank.rules())) return top;
  const Place london = blank.map().town(blank.map().london);
  const auto tells = [&](const Leader& leader) {
    return roll_ashore(blank, Roll::Attack, force_at(london, leader, 2, top)).total() !=
           roll_ashore(blank, Roll::Attack, force_at(london, leader, 2, top - 1)).total();
  };
  while (top > 0 && std::none_of(leaders.begin(), leaders.end(), tells)) --top;
  return top;
}

int telling_british(State state, int most) {
  const Place london = state.map().town(state.map().london);
  const Force force = force_at(london, {}, 2);
  int telling = 0;
  for (int units = 1; units <= most; ++units) {
    const int before = roll_ashore(state, Roll::Attack, force).total();
    post_british(state, london, 1);
    if (roll_ashore(state, Roll::Attack, force).total() != before) telling = units;
  }
  return telling;
}

campaign::SiteId other_mainland_town(const campaign::Map& map) {
  for (campaign::SiteId town = 0; town < map.site_count(); ++town) {
    if (town != map.london && !map.is_small_island(map.sites[town].landmass)) return town;
  }
  return map.london;
}

campaign::Step order_for(Deed deed, const State& state) {
  if (deed == Deed::Defend) return campaign::Order{Verb::Defend, 1};
  if (deed == Deed::Manoeuvre) return campaign::Order{Verb::Manoeuvre, 1};
  return campaign::Attack{1, static_cast<std::uint8_t>(state.quarters_held.count())};
}

bool rolling_ashore(const State& state) { return state.stage == campaign::Stage::Roll && state.roll != Roll::Shipping; }

Posture posture_after_any_march(State state) {
  if (state.stage == campaign::Stage::March) state.apply(campaign::March{state.force(1).place});
  return posture_of(state, state.force(1));
}

}  // namespace

Posture posture_of(const State& state, const Force& force) {
  const campaign::Options& open = force.options;
  if (!out_of_rolls(state, force)) return {open.defend, open.manoeuvre, open.attack, open.wait, force.forced_out};
  Force spent = force;
  spent.shipping = campaign::Shipping::None;
  const State alone = with_only(state, spent);
  const auto allows = [&](Verb verb) { return alone.objection(campaign::Order{verb, force.id}).empty(); };
  return {.defend = allows(Verb::Defend), .wait = allows(Verb::Wait), .forced_out = force.forced_out};
}

Drill::Drill(const Scenario& scenario, const std::vector<Leader>& leaders) : scenario_(&scenario) {
  for (const Leader& leader : leaders) {
    const auto alike = [&](const Leader& other) { return tactics_of(other, scenario) == tactics_of(leader, scenario); };
    if (std::none_of(leaders_.begin(), leaders_.end(), alike)) leaders_.push_back(leader);
  }
  for (int tactics = -campaign::best_rating; tactics <= campaign::best_rating; ++tactics) {
    const auto nearer = [&](const Leader& one, const Leader& other) {
      return std::abs(tactics_of(one, scenario) - tactics) < std::abs(tactics_of(other, scenario) - tactics);
    };
    leader_by_tactics_[tactics + campaign::best_rating] =
        static_cast<int>(std::min_element(leaders_.begin(), leaders_.end(), nearer) - leaders_.begin());
  }
  roll_counts_ = scenario.rules.rolls_per_turn + 1;
  top_momentum_ = telling_momentum(State(scenario), leaders_);
  size_ = leaders_.size() * roll_counts_ * scenario.rules.quarters_to_win * (top_momentum_ + 1) * many_units;
}

Drill::Drill(const Scenario& scenario, const std::vector<Leader>& leaders, int british) : Drill(scenario, leaders) {
  const State blank(scenario);
  most_british_ = telling_british(blank, british);
  for (int units = 0; units <= most_british_; ++units) {
    for (ConditionId each = 0; each < size_; ++each) {
      for (const Deed deed : {Deed::Defend, Deed::Manoeuvre, Deed::AttackLondon, Deed::AttackTown}) {
        starts_.push_back(static_cast<std::uint32_t>(sequels_.size()));
        learn(blank, each, deed, units);
      }
    }
  }
  starts_.push_back(static_cast<std::uint32_t>(sequels_.size()));
}

std::size_t Drill::size_for(const Scenario& scenario, const std::vector<Leader>& leaders) {
  return Drill(scenario, leaders).size();
}

ConditionId Drill::id(const Condition& condition) const {
  int index = condition.leader * roll_counts_ + std::min(condition.rolls, roll_counts_ - 1);
  index = index * scenario_->rules.quarters_to_win + condition.quarters;
  index = index * (top_momentum_ + 1) + std::min(condition.momentum, top_momentum_);
  return index * many_units + std::min(condition.units, many_units) - 1;
}

ConditionId Drill::id(const State& state, const Force& force) const {
  const int leader = leader_by_tactics_[tactics_of(force.leader, *scenario_) + campaign::best_rating];
  const int quarters = state.quarters_held.none() ? 0 : static_cast<int>(state.quarters_held.count());
  return id({leader, force.rolls, quarters, force.momentum, force.units()});
}

Condition Drill::condition(ConditionId id) const {
  auto rest = static_cast<int>(id);
  const auto take = [&rest](int count) {
    const int digit = rest % count;
    rest /= count;
    return digit;
  };
  Condition found;
  found.units = take(many_units) + 1;
  found.momentum = take(top_momentum_ + 1);
  found.quarters = take(scenario_->rules.quarters_to_win);
  found.rolls = take(roll_counts_);
  found.leader = rest;
  return found;
}

ConditionId Drill::rested(ConditionId id) const {
  Condition fresh = condition(id);
  fresh.rolls = 0;
  return this->id(fresh);
}

Force Drill::example(const Condition& condition, const Place& place) const {
  Force force = force_at(place, leaders_[condition.leader], condition.units, condition.momentum);
  force.rolls = static_cast<std::uint16_t>(condition.rolls);
  return force;
}

void Drill::learn(const State& blank, ConditionId id, Deed deed, int british) {
  const campaign::Map& map = blank.map();
  const Place place = map.town(deed == Deed::AttackTown ? other_mainland_town(map) : map.london);
  const Condition start = condition(id);
  State few = with_only(blank, example(start, place));
  // A second force keeps the turn from ending.
  few.forces.push_back(few.forces[0]).id = 2;
  post_british(few, place, british);
  for (int quarter = 0; quarter < start.quarters; ++quarter) few.quarters_held.set(quarter);

  const campaign::Step order = order_for(deed, few);
  if (!few.objection(order).empty()) return;
  State many = few;
  if (start.units == many_units) many.forces[0].regulars = countless_units;
  follow(few, after(few, order), after(many, order), 1);
}

// The same dice are rolled for the smallest and the largest force that the condition stands for.
void Drill::follow(const State& before, const State& few, const State& many, double chance) {
  const Force* smallest = few.find_force(1);
  const Force* largest = many.find_force(1);
  if (rolling_ashore(many)) {
    for_each_row(many, [&](campaign::Die die, double share) {
      follow(before, rolling_ashore(few) ? after(few, die) : few, after(many, die), chance * share);
    });
    return;
  }

  Sequel sequel{.chance = chance,
                .may_be_lost = smallest == nullptr,
                .taken = many.held != before.held || many.quarters_held != before.quarters_held,
                .struck = many.ever_struck != before.ever_struck};
  if (many.winner() == Side::French) {
    sequels_.push_back({.chance = chance, .next = Next::Victory, .taken = true});
    return;
  }
  if (largest == nullptr) {
    sequel.next = Next::Lost;
    if (sequel.taken || sequel.struck) sequels_.push_back(sequel);
    return;
  }
  sequel.last = id(many, *largest);
  sequel.first = smallest != nullptr ? id(few, *smallest) : sequel.last - (condition(sequel.last).units - 1);
  if (largest->standing == campaign::Standing::Waiting) {
    sequel.next = Next::Waiting;
  } else {
    sequel.posture = posture_after_any_march(many);
    if (many.stage == campaign::Stage::March) {
      sequel.next = Next::March;
      sequel.range = many.march_range;
    }
  }
  sequels_.push_back(sequel);
}

std::vector<Leader> usual_leaders(const Scenario& scenario) {
  return {{scenario.commander, campaign::Post::Commander},
          {scenario.second, campaign::Post::Second},
          {campaign::stand_in, campaign::Post::Commander},
          {campaign::stand_in, campaign::Post::Second}};
}

std::vector<Leader> all_leaders(const Scenario& scenario) {
  std::vector<Leader> leaders = usual_leaders(scenario);
  for (std::size_t general = 0; general < scenario.generals.size(); ++general) {
    leaders.push_back({static_cast<campaign::GeneralId>(general)});
  }
  return leaders;
}

}  // namespace leeward::solver
