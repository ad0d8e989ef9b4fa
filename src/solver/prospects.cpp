#include "solver/prospects.hpp"

#include <limits>
#include <string>

#include "campaign/british.hpp"
#include "campaign/islands.hpp"
#include "campaign/landing.hpp"
#include "core/bad_input.hpp"

namespace leeward::solver {
namespace {

using campaign::SiteId;
using campaign::Standing;

constexpr std::size_t cells_to_spare = 6'000'000;
constexpr std::size_t most_cells = 24'000'000;

std::size_t cells_for(const Scenario& scenario, const std::vector<campaign::Leader>& leaders, int fields) {
  return Drill::size_for(scenario, leaders) * Roads(scenario).scale().bands * fields;
}

// Generals whom the scenario does not put in command are given values of their own only if that comes cheap.
std::vector<campaign::Leader> leaders_to_plan_for(const Scenario& scenario, int british) {
  const int fields = planned_turns(scenario.rules) * (std::min(british, scenario.rules.zone_cap) + 1);
  refuse_if_unsolvable(scenario, usual_leaders(scenario), fields);
  const bool cheap = cells_for(scenario, all_leaders(scenario), fields) <= cells_to_spare;
  return cheap ? all_leaders(scenario) : usual_leaders(scenario);
}

bool hardly_differ(const Chances& one, const Chances& other) {
  return std::equal(one.begin(), one.end(), other.begin(), [](float a, float b) { return a - b < 2 * haste; });
}

bool britain_is_yet_to_deploy(const State& state) {
  return state.scenario->british_side && (state.stage == campaign::Stage::Plan || state.deployment_due);
}

}  // namespace

void refuse_if_unsolvable(const Scenario& scenario, const std::vector<campaign::Leader>& leaders, int fields) {
  if (const std::size_t cells = cells_for(scenario, leaders, fields); cells > most_cells) {
    throw BadInput("these rules cannot be solved: they give " + std::to_string(cells / 1'000'000) +
                   " million positions, and the most is " + std::to_string(most_cells / 1'000'000) +
                   " million. Lower rolls_per_turn, quarters_to_win, bonus_cap or most_momentum");
  }
}

Prospects::Prospects(const Scenario& scenario, int british)
    : scenario_(&scenario),
      roads_(scenario),
      drill_(scenario, leaders_to_plan_for(scenario, british), british),
      sea_road_(scenario, drill_, roads_) {
  const std::vector<campaign::Leader> leaders = usual_leaders(scenario);
  for (std::size_t post = 0; post < 2; ++post) {
    const campaign::Rating named = rating_of(leaders[post], scenario);
    const campaign::Rating spare = rating_of(leaders[post + 2], scenario);
    if (named.command != spare.command || named.tactics != spare.tactics)
      general_bits_[post] = 1U << leaders[post].general;
  }

  turns_.reserve(horizon + 1);
  turns_.push_back(plan_turn(nullptr));
  while (stages() < planned_turns(scenario.rules)) {
    const Turn& last = turns_.back();
    turns_.push_back(plan_turn(&last));
    if (hardly_differ(*turns_.back().london_opening, *last.london_opening)) break;
  }

  const Chances& last_turn = *turns_.front().london_opening;
  hopeless_ = std::find(last_turn.begin(), last_turn.end(), 0.0F) != last_turn.end();
  forces_linger_ = hopeless_ || scenario.british_side || scenario.rules.rolls_per_turn > 0;
}

Prospects::Turn Prospects::plan_turn(const Turn* next) const {
  Turn turn;
  for (int british = 0; british <= drill_.most_british(); ++british) {
    Goal goal = goal_with(british, roads_.scale(), scenario_->rules);
    if (next) goal.after_waiting = next->london_opening;
    turn.london.emplace_back(drill_, goal, next ? &next->london[british] : nullptr);
  }
  turn.london_opening = opening(turn.london, roads_.scale().bands);
  turn.port = sea_road_.plan(turn.london.back(), next ? next->port_opening : nullptr, turn.sailing);
  turn.port_opening = opening({turn.port.get(), 1}, SeaRoad::bands);
  return turn;
}

// Britain shares all its units between the goal and the force, in whichever way hurts most.
std::shared_ptr<const Chances> Prospects::opening(std::span<const Field> fields, int bands) const {
  const int units = scenario_->british_side ? scenario_->rules.british_units : 0;
  Chances chances(static_cast<std::size_t>(bands) * drill_.size());
  for (ConditionId id = 0; id < drill_.size(); ++id) {
    const ConditionId rested = drill_.rested(id);
    for (int band = 0; band < bands; ++band) {
      double worst = rested == id ? 1 : chances[band * drill_.size() + rested];
      for (int on_goal = 0; rested == id && on_goal <= std::min(units, static_cast<int>(fields.size()) - 1);
           ++on_goal) {
        const Field& field = fields[on_goal];
        const int on_force = field.usual_british(band) + units - on_goal;
        worst = std::min(worst, field.best(id, band, unhindered, on_force).chance * (1 - haste));
      }
      chances[band * drill_.size() + id] = static_cast<float>(worst);
    }
  }
  return std::make_shared<const Chances>(std::move(chances));
}

// With time in hand and no need to wait, a force fights it out at once, so that forces never pile up.
int Prospects::stage_for(int turns_left) const {
  return turns_left > horizon && !forces_linger_ ? 0 : std::min(turns_left, stages() - 1);
}

unsigned Prospects::generals_missed(const Force& force) const {
  return ((force.generals & general_bits_[0]) != 0 ? 1U : 0U) | ((force.generals & general_bits_[1]) != 0 ? 2U : 0U);
}

// A general who would be missed does not wait on a mainland unless he must.
const Prospects::Turn& Prospects::turn_for(const State& state, const Force& force) const {
  return turns_[!forces_linger_ && generals_missed(force) != 0 ? 0 : stage_for(turns_left(state))];
}

SiteId Prospects::goal_of(const State& state, const Place& place) const {
  const campaign::Map& map = scenario_->map;
  if (roads_.serves(place)) return map.london;
  SiteId nearest = campaign::no_site;
  std::int64_t shortest = std::numeric_limits<std::int64_t>::max();
  for (SiteId id = 0; id < map.site_count(); ++id) {
    const campaign::Site& site = map.sites[id];
    if (!site.port || site.landmass != place.landmass || state.held[id]) continue;
    const std::int64_t distance = geo::squared_distance(site.at, place.at);
    if (distance < shortest) nearest = id;
    shortest = std::min(shortest, distance);
  }
  return nearest;
}

Bearing Prospects::bearing(const State& state, const Force& force) const {
  const campaign::Map& map = scenario_->map;
  const Turn& turn = turn_for(state, force);
  const ConditionId condition = drill_.id(state, force);
  if (roads_.serves(force.place)) {
    const int british = state.zones.empty() ? 0 : british_units_in_area(state, map.town(map.london));
    return {&turn.london[std::min(british, drill_.most_british())], condition, roads_.band(force.place)};
  }
  const Place port = map.town(goal_of(state, force.place));
  return {turn.port.get(), condition,
          force.place == port ? 0 : sea_road_.scale().band_at(map.overland(force.place, port))};
}

double Prospects::of(const State& state, const Force& force) const {
  if (force.standing == Standing::NeedsFoothold) return foothold(state, force).chance;
  if (force.standing == Standing::OnBeach) {
    double total = 0;
    receive(state, force, [&](const State& inland, double chance) { total += chance * of(inland, inland.forces[0]); });
    return total;
  }
  const double staying = by_land(state, force);
  if (force.shipping == campaign::Shipping::None || force.standing == Standing::Waiting) return staying;
  const bool ready = force.shipping == campaign::Shipping::Ready;
  const double ships = ready ? 1 : chance_of_finding(state.rules(), campaign::Roll::Shipping);
  return staying + ships * std::max(0.0, sailing(state, force) - staying);
}

double Prospects::by_land(const State& state, const Force& force) const {
  return state.map().is_small_island(force.place.landmass) ? on_island(state, force) : on_mainland(state, force);
}

double Prospects::sailing(const State& state, const Force& force) const {
  if (roads_.serves(force.place) || force.forced_out) return 0;
  return turn_for(state, force).sailing[drill_.id(state, force)];
}

Foothold Prospects::foothold(const State& state, const Force& force) const {
  Force placed = force;
  placed.standing = Standing::Active;
  Foothold best{campaign::no_site, of(state, placed)};
  // The towns on the road to London are quick to weigh, so there the way to each is measured only if it matters.
  const bool weigh_first = roads_.serves(force.place);
  state.map().for_each_town_about(force.place, state.rules().foothold_range, [&](SiteId town) {
    if (town == force.place.town || (!weigh_first && !is_foothold(*scenario_, force.place, town))) return;
    placed.place = state.map().town(town);
    const double chance = of(state, placed);
    if (chance > best.chance && (!weigh_first || is_foothold(*scenario_, force.place, town))) best = {town, chance};
  });
  return best;
}

double Prospects::on_mainland(const State& state, const Force& force) const {
  if (goal_of(state, force.place) == campaign::no_site) return 0;
  const auto [field, condition, band] = bearing(state, force);
  if (force.standing == Standing::Waiting) return field->waiting(condition, band);
  if (britain_is_yet_to_deploy(state)) {
    const Turn& turn = turn_for(state, force);
    const Chances& chances = roads_.serves(force.place) ? *turn.london_opening : *turn.port_opening;
    return chances[static_cast<std::size_t>(band) * drill_.size() + condition];
  }
  const Posture posture = state.stage == campaign::Stage::Plan ? unhindered : posture_of(state, force);
  return std::max(0.0, field->best(condition, band, posture, british_units_in_area(state, force.place)).chance);
}

// It tries for small craft every turn. Whenever Britain has warning, it is waiting on the far shore.
double Prospects::on_island(const State& state, const Force& force) const {
  const Place shore = state.map().shore(campaign::small_craft_landfall(state, force.place.landmass));
  const double craft = chance_of_finding(state.rules(), campaign::Roll::SmallCraft);
  State then = state;
  double total = 0;
  double still_there = 1;
  for (int wait = 0; wait <= std::min(turns_left(state), horizon); ++wait, ++then.turn) {
    if (wait == 0 && (force.standing == Standing::Waiting || force.tried_small_craft)) continue;
    if (wait > 0 || britain_is_yet_to_deploy(state)) {
      then.zones.clear();
      post_british(then, shore, scenario_->british_side ? scenario_->rules.british_units : 0);
    }
    total += still_there * craft * of(then, on_beach(force, shore));
    still_there *= 1 - craft;
  }
  return total;
}

}  // namespace leeward::solver
