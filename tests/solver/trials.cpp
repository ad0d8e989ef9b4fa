#include "solver/trials.hpp"

#include <cmath>
#include <stdexcept>
#include <utility>

#include "campaign/british.hpp"
#include "campaign/modifiers.hpp"
#include "gazetteer/find.hpp"
#include "scenario/setup.hpp"

namespace leeward::solver::test {
namespace {

using campaign::Order;
using campaign::Roll;
using campaign::State;
using campaign::Step;
using campaign::Verb;

campaign::Table& table_in(campaign::Rules& rules, Roll roll) { return rules.tables[static_cast<std::size_t>(roll)]; }

const campaign::Force* first_active(const State& view) {
  for (const campaign::Force& force : view.forces) {
    if (view.stage == campaign::Stage::Orders && force.standing == campaign::Standing::Active) return &force;
  }
  return nullptr;
}

bool attack_may_fail(const State& view, const campaign::Force& force) {
  return roll_ashore(view, Roll::Attack, force).row(1, view.rules()).result != campaign::Result::Taken;
}

}  // namespace

campaign::Scenario scenario_of(const std::string& request, bool british_side) {
  return scenario::compile_request(Json::parse(request), british_side);
}

campaign::Scenario with_house_rules(campaign::Scenario scenario, Generator& generator) {
  campaign::Rules& rules = scenario.rules;
  rules.turns = generator.pick(std::array{2, 3});
  rules.bonus_cap = generator.pick(std::array{0, 1, 2, 10});
  rules.zone_cap = generator.pick(std::array{0, 1, 2});
  rules.rolls_per_turn = generator.pick(std::array{0, 0, 2});
  rules.natural_one_fails = generator.below(2) == 0;
  rules.recapture = generator.below(2) == 0;
  rules.quarters_to_win = generator.pick(std::array{1, 2, 3});
  rules.units_per_squadron = generator.pick(std::array{1, 1, 4});
  rules.most_units = generator.pick(std::array{2, 20});
  rules.most_momentum = generator.pick(std::array{0, 1, 2});
  rules.foothold_range = Miles::whole(generator.pick(std::array{0, 30, 80}));
  rules.modifiers.target_near_london = generator.pick(std::array{-2, 0});
  rules.modifiers.lone_defence = generator.pick(std::array{-1, 1});
  table_in(rules, Roll::Attack)[2].momentum = static_cast<std::int16_t>(generator.pick(std::array{0, -1}));
  table_in(rules, Roll::MarchDistance)[0].miles = Miles::whole(generator.pick(std::array{10, 15}));
  if (generator.below(2) == 0) table_in(rules, Roll::Shipping)[2] = table_in(rules, Roll::Shipping)[5];
  scenario.commander = static_cast<campaign::GeneralId>(generator.pick(std::array{0, 0, 2, 3, 4}));
  return scenario;
}

campaign::Place town_of(const campaign::Scenario& scenario, std::string_view name) {
  return scenario.map.town(gazetteer::find_town(scenario.map, name));
}

CampaignPlayer best_of(const Solution& solution) {
  return [solution](const State& view, Generator& generator) { return solution.choose(view, generator); };
}

CampaignPlayer watched(CampaignPlayer player) {
  return [inner = std::move(player)](const State& view, Generator& generator) {
    const Step step = inner(view, generator);
    if (const Objection objection = view.objection(step); !objection.empty())
      throw std::logic_error(std::string(objection));
    return step;
  };
}

CampaignPlayer circling(const Solution& solution) {
  return [solution](const State& view, Generator& generator) {
    const Step step = solution.choose(view, generator);
    const auto* attack = std::get_if<campaign::Attack>(&step);
    if (attack == nullptr || !attack_may_fail(view, view.force(attack->force))) return step;
    return Step{Order{Verb::Manoeuvre, attack->force}};
  };
}

CampaignPlayer headlong(const Solution& solution) {
  return [solution](const State& view, Generator& generator) {
    const campaign::Place london = view.map().town(view.map().london);
    std::vector<Step> wishes;
    if (view.stage == campaign::Stage::March) {
      const campaign::Place from = view.force(view.acting).place;
      wishes.emplace_back(campaign::March{london});
      if (from != london && from.landmass == london.landmass) {
        const geo::Point halt = view.map().coast->toward(from.landmass, from.at, london.at, view.march_range);
        wishes.emplace_back(campaign::March{{halt, from.landmass}});
      }
    } else if (const campaign::Force* force = first_active(view); force != nullptr && force->place == london) {
      wishes.emplace_back(campaign::Attack{force->id, static_cast<std::uint8_t>(view.quarters_held.count())});
    }
    for (const Step& wish : wishes) {
      if (view.objection(wish).empty()) return wish;
    }
    return solution.choose(view, generator);
  };
}

CampaignPlayer from_cornwall(const Solution& solution) {
  return [solution, lizard = std::optional<geo::BeachId>()](const State& view, Generator& generator) mutable {
    Step step = solution.choose(view, generator);
    if (auto* plan = std::get_if<campaign::Plan>(&step)) {
      if (!lizard) lizard = gazetteer::landing_at(view, gazetteer::find_spot(view.map(), "the Lizard"));
      plan->landing = *lizard;
    }
    return step;
  };
}

CampaignPlayer seafaring(const Solution& solution) {
  return [solution](const State& view, Generator& generator) {
    if (const campaign::Force* force = first_active(view)) {
      std::vector<Step> wishes{Order{Verb::SeekShipping, force->id}};
      for (const campaign::Force& other : view.forces) wishes.emplace_back(campaign::Merge{force->id, other.id});
      wishes.emplace_back(campaign::Sail{force->id, view.voyage.target});
      if (force->place.in_town() && view.map().sites[force->place.town].port)
        wishes.emplace_back(campaign::Attack{force->id});
      for (const Step& wish : wishes) {
        if (view.objection(wish).empty()) return wish;
      }
    }
    return solution.choose(view, generator);
  };
}

Step sitting_on_london(const State& view, Generator& /*generator*/) {
  if (british_units_to_place(view) == 0) return campaign::Ready{};
  return campaign::Deploy{view.map().town(view.map().london)};
}

Rate french_rate(const campaign::Scenario& scenario, const BySide<CampaignPlayer>& players, std::uint64_t games) {
  const simulation::Tally tally = simulation::run(simulation::campaign_match(scenario, players, 1796), {0, games}, 1);
  const auto count = static_cast<double>(games);
  return {static_cast<double>(tally.wins.french) / count, 2 / std::sqrt(count)};
}

}  // namespace leeward::solver::test
