#include "solver/solution.hpp"

#include <map>
#include <utility>

#include "campaign/british.hpp"
#include "campaign/plan.hpp"
#include "campaign/ports.hpp"
#include "solver/appraisal.hpp"

namespace leeward::solver {
namespace {

campaign::Step bound_for(campaign::Step voyage, geo::BeachId beach) {
  if (auto* plan = std::get_if<campaign::Plan>(&voyage)) plan->landing = beach;
  if (auto* sail = std::get_if<campaign::Sail>(&voyage)) sail->landing = beach;
  return voyage;
}

// So that marches from the likeliest landfalls need no geometry.
void survey_landfalls(Tables& tables, geo::BeachId target) {
  for (const Landfall& landfall : tables.shores.landfalls(target)) {
    tables.prospects.roads().survey(tables.scenario.map.shore(landfall.beach));
  }
}

}  // namespace

Tables::Tables(Scenario solved)
    : scenario(std::move(solved)),
      prospects(scenario, scenario.british_side ? scenario.rules.british_units : 0),
      shores(scenario, prospects.roads()) {
  Roads& roads = prospects.roads();
  for (campaign::SiteId town = 0; town < scenario.map.site_count(); ++town) roads.survey(scenario.map.town(town));
  if (scenario.british_side) {
    duel = std::make_unique<const Duel>(scenario, prospects, shores);
    return;
  }
  strategy = std::make_unique<const Strategy>(scenario, prospects, shores);
  for (int left = 0; left <= horizon; ++left) survey_landfalls(*this, strategy->direct(left, 0).beach);
  if (const Base* base = strategy->base()) {
    survey_landfalls(*this, base->landing(false));
    roads.survey(scenario.map.shore(base->far_shore()));
  }
}

Solution::Solution(const Scenario& scenario) : tables_(std::make_shared<const Tables>(scenario)) {}

double Solution::chance(const State& state) const { return std::clamp(Appraisal(*tables_).chance(state), 0.0, 1.0); }

double Solution::chance_after(const State& state, const campaign::Step& step) const {
  return chance(after(state, step));
}

double Solution::chance_unseen(const State& view) const {
  if (!view.voyage.secret || !tables_->duel || !before_arrival(view)) return chance(view);
  State state = view;
  if (state.stage == campaign::Stage::Deploy) {
    Generator generator(0, Stream::Opponent, 0);
    while (british_units_to_place(state) > 0) state.apply(british_step(*tables_, state, generator));
    state.deployment_due = false;
  }

  const auto& mix = tables_->duel->round(turns_left(view)).mixes.targets;
  std::vector<geo::BeachId> targets;
  targets.reserve(mix.size());
  for (const auto& target : mix) targets.push_back(target.first);
  const auto launch = [&](geo::BeachId target) {
    State guess = state;
    guess.voyage.target = target;
    return guess;
  };
  const std::vector<double> chances = Appraisal(*tables_).chances_by_target(state, launch, targets);
  double total = 0;
  for (std::size_t index = 0; index < mix.size(); ++index) total += mix[index].second * chances[index];
  return std::min(total, 1.0);
}

std::vector<double> Solution::landing_chances(const State& state) const {
  return landing_chances(state, usual_plan(state, 0, 0));
}

std::vector<double> Solution::landing_chances(const State& state, const campaign::Step& voyage) const {
  std::vector<double> chances(tables_->shores.size(), no_landing);
  std::vector<geo::BeachId> targets;
  std::map<campaign::SiteId, double> by_port;
  for (std::size_t index = 0; index < chances.size(); ++index) {
    const auto beach = static_cast<geo::BeachId>(index);
    if (const campaign::SiteId port = held_port_at(state, beach); port != campaign::no_site) {
      if (!by_port.contains(port)) by_port[port] = chance_after(state, bound_for(voyage, beach));
      chances[beach] = by_port[port];
    } else if (tables_->shores.open(beach) || objection_to_landing(state, beach).empty()) {
      targets.push_back(beach);
    }
  }
  if (targets.empty()) return chances;

  const auto launch = [&](geo::BeachId beach) { return after(state, bound_for(voyage, beach)); };
  const State launched = launch(targets.front());
  const std::vector<double> found = Appraisal(*tables_).chances_by_target(launched, launch, targets);
  for (std::size_t index = 0; index < targets.size(); ++index) chances[targets[index]] = found[index];
  return chances;
}

campaign::Step Solution::choose(const State& view, Generator& generator) const {
  return view.stage == campaign::Stage::Deploy ? british_step(*tables_, view, generator)
                                               : french_step(*tables_, view, generator);
}

}  // namespace leeward::solver
