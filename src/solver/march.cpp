// Where a march ends.
#include "campaign/british.hpp"
#include "campaign/orders.hpp"
#include "solver/tables.hpp"

namespace leeward::solver {
namespace {

constexpr std::array<geo::Point, 8> compass_tenths{
    {{0, 10}, {7, 7}, {10, 0}, {7, -7}, {0, -10}, {-7, -7}, {-10, 0}, {-7, 7}}};

bool may_end_at(const State& state, const Place& place) { return objection_to(state, campaign::March{place}).empty(); }

Place on_the_road(const State& state, const Place& from, const Place& to, Miles distance) {
  return {state.map().coast->toward(from.landmass, from.at, to.at, distance), from.landmass};
}

// When the planned halt is barred or guarded: the rest of the road, and the country all round.
[[gnu::noinline]] Place search_country(const Prospects& prospects, const State& state, Force force, const Place& goal) {
  const Place from = force.place;
  const Miles range = state.march_range;
  Place best = from;
  double best_chance = -1;
  const auto weigh = [&](const Place& place) {
    if (!may_end_at(state, place)) return;
    force.place = place;
    const double chance = prospects.by_land(state, force);
    if (chance > best_chance) best = place;
    best_chance = std::max(best_chance, chance);
  };

  weigh(goal);
  const Miles unit = prospects.roads().scale().unit;
  for (Miles distance = range; distance > Miles{}; distance = distance - unit)
    weigh(on_the_road(state, from, goal, distance));
  weigh(from);
  const Miles out_of_zone = std::min(range, state.rules().zone_radius + Miles::whole(1));
  for (const Miles distance : {range, out_of_zone, Miles::whole(1), Miles{10}}) {
    if (distance <= Miles::whole(1) && best_chance >= 0) break;
    for (const geo::Point way : compass_tenths) {
      weigh({{from.at.x + way.x * distance.hundredths / 10, from.at.y + way.y * distance.hundredths / 10},
             from.landmass});
    }
  }
  return best;
}

}  // namespace

Place best_march(const Prospects& prospects, const State& state) {
  const Force& force = state.force(state.acting);
  const Place& from = force.place;
  const Miles range = state.march_range;
  Force arrived = force;
  arrived.options = campaign::free_choice;
  arrived.forced_out = false;
  arrived.shipping = campaign::Shipping::None;
  const campaign::SiteId town = prospects.goal_of(state, from);
  if (town == campaign::no_site) return search_country(prospects, state, arrived, from);

  const Place goal = state.map().town(town);
  const Roads& roads = prospects.roads();
  const auto [field, condition, band] = prospects.bearing(state, force);
  const int reach = roads.scale().reach(range);
  const int halt =
      field->best_halt(condition, band, posture_of(state, arrived), reach, force.forced_out && band == 0).band;

  Place planned = from;
  if (halt == 0) {
    planned = goal;
  } else if (roads.serves(from) && halt < band) {
    planned = roads.halt(from, halt, range);
  } else if (roads.serves(from) && band == 0) {
    planned = roads.way_out(range);
  } else if (band > 1) {
    planned = on_the_road(state, from, goal, range);
  } else if (force.forced_out && from.in_town()) {
    planned = on_the_road(state, from, goal, Miles{50});
  }
  const bool sure = roads.serves(from) && (halt < band || (planned == from && !force.forced_out));
  const bool as_expected = state.zones.empty() || british_units_in_area(state, planned) <= field->usual_british(halt);
  return as_expected && (sure || may_end_at(state, planned)) ? planned
                                                             : search_country(prospects, state, arrived, goal);
}

}  // namespace leeward::solver
