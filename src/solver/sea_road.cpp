#include "solver/sea_road.hpp"

#include <optional>

#include "ai/landing_choice.hpp"

namespace leeward::solver {
namespace {

constexpr Miles between_ports = Miles::whole(30);
constexpr int ports_worth_counting = 5;

}  // namespace

SeaRoad::SeaRoad(const Scenario& scenario, const Drill& drill, const Roads& roads)
    : drill_(&drill),
      scale_{roads.scale().unit, bands},
      shipping_(chance_of_finding(scenario.rules, campaign::Roll::Shipping)),
      next_port_band_(scale_.band_at(between_ports)) {
  const State blank(scenario);
  target_ = ai::promising_beaches(blank)[0];
  add_landfalls(blank, target_, landfalls_);
  // Weighted towards the nearer landfalls, as the chance of victory is.
  double weights = 0;
  double nearness = 0;
  for (const Landfall& landfall : landfalls_) {
    const Place shore = scenario.map.shore(landfall.beach);
    if (!roads.serves(shore)) continue;
    weights += landfall.chance();
    nearness += landfall.chance() / roads.band(shore);
  }
  if (nearness > 0) landing_band_ = static_cast<int>(weights / nearness);

  for (int leader = 0; leader <= drill.condition(drill.size() - 1).leader; ++leader) {
    for (int units = 1; units <= Drill::many_units; ++units) {
      passages_.push_back(learn_passage(blank, {.leader = leader, .units = units}));
    }
  }
}

SeaRoad::Passage SeaRoad::learn_passage(const State& blank, const Condition& condition) const {
  const campaign::Map& map = blank.map();
  const State in_port = with_only(blank, drill_->example(condition, map.town(map.london)));
  Passage passage{Crossing(after(in_port, campaign::Sail{1, target_}))};
  for (const Force& troops : passage.crossing.troops()) {
    std::vector<Inland>& reception = passage.receptions.emplace_back();
    receive(blank, on_beach(troops, map.shore(target_)), [&](const State& inland, double chance) {
      reception.push_back({drill_->condition(drill_->id(inland, inland.forces[0])), chance});
    });
  }
  for (const Force& force : passage.crossing.in_port()) {
    passage.returns.push_back(drill_->condition(drill_->id(blank, force)));
  }
  return passage;
}

double SeaRoad::sail(ConditionId id, const Field& london, const Field* port) const {
  const Condition start = drill_->condition(id);
  const Passage& passage = passages_[start.leader * Drill::many_units + start.units - 1];
  const auto carrying_on = [&](Condition half) {
    half.rolls = start.rolls;
    half.quarters = start.quarters;
    half.momentum += start.momentum;
    return drill_->id(half);
  };
  const auto posture = [&](ConditionId half, const Posture& usual) {
    return drill_->sequels(half, Deed::Manoeuvre, 0).empty() ? Posture{.defend = true} : usual;
  };

  std::vector<double> failures;
  for (const std::vector<Inland>& reception : passage.receptions) {
    double& failure = failures.emplace_back(1);
    for (const Inland& inland : reception) {
      const ConditionId half = carrying_on(inland.condition);
      failure -= inland.chance * london.best(half, landing_band_, posture(half, unhindered)).chance;
    }
  }
  const auto ashore = [&](int troops, std::size_t /*landfall*/) { return failures[troops]; };
  const auto returned = [&](int force) {
    const ConditionId half = carrying_on(passage.returns[force]);
    return port ? 1 - port->best(half, next_port_band_, posture(half, unhindered)).chance : 1;
  };
  return 1 - passage.crossing.mean(landfalls_, ashore, returned);
}

// Each pass allows for one more port, to be tried if the last had no ships or the voyage turned back.
std::shared_ptr<const Field> SeaRoad::plan(const Field& london, const std::shared_ptr<const Chances>& after_waiting,
                                           std::vector<float>& sailing) const {
  Goal goal{.scale = scale_, .after_waiting = after_waiting, .prize = std::vector<float>(drill_->size())};
  sailing.resize(drill_->size());
  std::shared_ptr<const Field> port;
  for (int pass = 0; pass < ports_worth_counting; ++pass) {
    for (ConditionId id = 0; id < drill_->size(); ++id) {
      const bool has_rolls = !drill_->sequels(id, Deed::Manoeuvre, 0).empty();
      const double onward = port ? port->best(id, next_port_band_, {.defend = true, .manoeuvre = has_rolls}).chance : 0;
      sailing[id] = static_cast<float>(sail(id, london, port.get()));
      goal.prize[id] = static_cast<float>(onward + (has_rolls ? shipping_ : 0) * std::max(0.0, sailing[id] - onward));
    }
    port = std::make_shared<const Field>(*drill_, goal, port.get());
  }
  return port;
}

}  // namespace leeward::solver
