// France by rules of thumb: land near London, march on it clear of the regulars, gather momentum while that pays,
// and attack. The chances come from the rules, so the same thinking serves any ruleset.
#include <algorithm>
#include <array>
#include <limits>

#include "ai/opponents.hpp"
#include "ai/steady.hpp"
#include "campaign/british.hpp"
#include "campaign/islands.hpp"
#include "campaign/modifiers.hpp"
#include "campaign/orders.hpp"
#include "campaign/plan.hpp"
#include "campaign/ports.hpp"

namespace leeward::ai {
namespace {

using namespace campaign;

// With odd house rules a force could march in safety for ever, and to no purpose.
constexpr int patience_in_rolls = 60;
constexpr Miles one_long_march = Miles::whole(60);

int faces_giving(const State& view, Roll roll, const Force& force, Result result) {
  const PendingRoll pending = roll_ashore(view, roll, force);
  int faces = 0;
  for (int face = 1; face <= die_faces; ++face) faces += pending.row(face, view.rules()).result == result ? 1 : 0;
  return faces;
}

Force moved(Force force, const Place& place) {
  force.place = place;
  return force;
}

// London if it is on this island. Otherwise the nearest enemy port, for its ships.
SiteId objective_of(const State& view, const Place& from) {
  const Map& map = view.map();
  if (map.sites[map.london].landmass == from.landmass) return map.london;
  SiteId nearest = no_site;
  for (SiteId id = 0; id < map.site_count(); ++id) {
    const Site& site = map.sites[id];
    if (!site.port || view.held[id] || site.landmass != from.landmass) continue;
    if (nearest == no_site ||
        geo::squared_distance(site.at, from.at) < geo::squared_distance(map.sites[nearest].at, from.at)) {
      nearest = id;
    }
  }
  return nearest;
}

bool marches_safely(const State& view, const Force& force) {
  return faces_giving(view, Roll::Manoeuvre, force, Result::Surrender) == 0;
}

// Then neither distance nor a garrison can stop a force that lives long enough to gather its momentum.
bool marching_can_become_safe(const State& view, Force force) {
  State undefended = view;
  undefended.zones.clear();
  force.momentum = static_cast<std::int16_t>(view.rules().most_momentum);
  return marches_safely(undefended, force);
}

int winning_faces(const State& view, const Force& force, const Place& objective) {
  return faces_giving(view, Roll::Attack, moved(force, objective), Result::Taken);
}

bool momentum_would_help(const State& view, const Force& force, const Place& objective) {
  Force boldest = force;
  boldest.momentum = static_cast<std::int16_t>(view.rules().most_momentum);
  return winning_faces(view, boldest, objective) > winning_faces(view, force, objective);
}

bool out_of_time(const State& view, const Force& force) {
  const Rules& rules = view.rules();
  if (force.rolls > patience_in_rolls) return true;
  if (rules.turns == 0 || rules.rolls_per_turn == 0) return false;
  const int rolls_left = (rules.turns - view.turn + 1) * rules.rolls_per_turn - force.rolls;
  return rolls_left <= 2 * (rules.quarters_to_win + 1);
}

// `force` stands where it could march from instead.
bool ready_to_attack(const State& view, const Force& force, const Place& objective) {
  const int faces = winning_faces(view, force, objective);
  if (faces == 0) return false;
  if (out_of_time(view, force) || !momentum_would_help(view, force, objective)) return true;
  return faces >= 2 && !marching_can_become_safe(view, force);
}

bool out_of_patience(const Force& force) { return force.rolls > 2 * patience_in_rolls; }

// No attack can succeed this turn, so the best hope is to last until Britain redeploys.
bool stalled(const State& view, const Force& force, SiteId objective) {
  if (objective == no_site || out_of_patience(force)) return true;
  const Place goal = view.map().town(objective);
  return winning_faces(view, force, goal) == 0 && !momentum_would_help(view, force, goal);
}

// A defence gains momentum more often than a march does, and for two units or more it is no riskier.
bool should_dig_in(const State& view, const Force& force, const Place& objective) {
  if (force.units() == 1 || marches_safely(view, force) || out_of_time(view, force)) return false;
  if (!momentum_would_help(view, force, objective) || british_units_in_area(view, force.place) > 0) return false;
  const auto faces = [&](Roll roll, Result result) { return faces_giving(view, roll, force, result); };
  if (faces(Roll::Defend, Result::Holds) <= faces(Roll::Manoeuvre, Result::ForcedMarch)) return false;
  if (faces(Roll::Defend, Result::Destroyed) > faces(Roll::Manoeuvre, Result::Surrender)) return false;
  const bool could_march_and_attack =
      ready_to_attack(view, force, objective) && view.map().within_march(force.place, objective, one_long_march);
  return !could_march_and_attack;
}

struct Halt {
  Place place;
  int least_cost = 0;
  bool measured = false;
};
using Halts = FixedList<Halt, most_sites + 32>;

// Of the halts that are legal, the first that costs least: miles still to go, and a heavy price for standing among the
// regulars before it is time. The crow's way bounds each cost, so few roads need be measured.
template <typename Legal>
std::optional<Place> cheapest(const State& view, const Force& force, Halts& halts, const Legal& legal) {
  constexpr int miles_per_british_unit = 200;
  const SiteId objective = objective_of(view, force.place);
  const Place goal = objective == no_site ? force.place : view.map().town(objective);
  const auto cost = [&](const Place& place, const auto& miles_to_go) {
    const int danger = british_units_in_area(view, place) * miles_per_british_unit;
    if (objective == no_site) return danger + (in_held_port(view, moved(force, place)) ? 0 : 1);
    if (place == goal && ready_to_attack(view, force, goal)) return std::numeric_limits<int>::min();
    return danger + miles_to_go(place).rounded() + (place.in_town() ? 0 : 1);
  };
  const auto at_least = [&](const Place& place) { return geo::crow_flies(place.at, goal.at) - Miles{1}; };
  const auto by_road = [&](const Place& place) { return view.map().overland(place, goal); };
  for (Halt& halt : halts) halt.least_cost = cost(halt.place, at_least);

  while (!halts.empty()) {
    Halt* const best = std::min_element(halts.begin(), halts.end(),
                                        [](const Halt& a, const Halt& b) { return a.least_cost < b.least_cost; });
    if (best->least_cost == std::numeric_limits<int>::max()) break;
    if (best->measured) return best->place;
    best->measured = true;
    best->least_cost = legal(best->place) ? cost(best->place, by_road) : std::numeric_limits<int>::max();
  }
  return std::nullopt;
}

// Every town that may be in range, and perhaps some more.
Halts towns_about(const Map& map, const Place& from, Miles range) {
  Halts halts;
  map.for_each_town_about(from, range, [&](SiteId town) { halts.push_back({map.town(town)}); });
  return halts;
}

// Open country along the road to the objective, and all round for when that road is barred.
void add_open_country(Halts& halts, const State& view, const Place& from) {
  constexpr int stages = 6;
  constexpr std::array<geo::Point, 8> tenths{
      {{0, 10}, {7, 7}, {10, 0}, {7, -7}, {0, -10}, {-7, -7}, {-10, 0}, {-7, 7}}};
  const Map& map = view.map();
  const SiteId objective = objective_of(view, from);
  const auto add = [&](geo::Point point) { halts.push_back({{point, from.landmass}}); };
  if (!from.in_town()) add(from.at);
  for (int stage = 1; stage <= stages && objective != no_site; ++stage) {
    const Miles distance{view.march_range.hundredths * stage / stages};
    add(map.coast->toward(from.landmass, from.at, map.sites[objective].at, distance));
  }
  for (const Miles wanted : {Miles::whole(3), view.rules().zone_radius + Miles::whole(1)}) {
    const int distance = std::min(wanted, view.march_range).hundredths;
    for (const geo::Point way : tenths) add({from.at.x + way.x * distance / 10, from.at.y + way.y * distance / 10});
  }
}

std::optional<Step> choose_march(const State& view, const Force& force) {
  Halts halts = towns_about(view.map(), force.place, view.march_range);
  add_open_country(halts, view, force.place);
  const auto legal = [&](const Place& place) { return view.objection(March{place}).empty(); };
  if (const std::optional<Place> best = cheapest(view, force, halts, legal)) return March{*best};
  return std::nullopt;
}

Step choose_foothold(const State& view, const Force& force) {
  Halts halts = towns_about(view.map(), force.place, view.rules().foothold_range);
  Halt* const here = std::find_if(halts.begin(), halts.end(), [&](const Halt& it) { return it.place == force.place; });
  if (here != halts.end()) halts.erase(here);
  halts.push_back({force.place});
  const auto step_to = [&](const Place& place) { return Foothold{place == force.place ? no_site : place.town}; };
  const auto legal = [&](const Place& place) { return view.objection(step_to(place)).empty(); };
  return step_to(cheapest(view, force, halts, legal).value_or(force.place));
}

// Small craft run no blockade, but they are no use if they end a hopeless march from London.
bool small_craft_beat_shipping(const State& view, const Force& force) {
  constexpr Miles longest_risky_march = Miles::whole(200);
  const Map& map = view.map();
  if (!map.is_small_island(force.place.landmass)) return false;
  const Place landfall = map.shore(small_craft_landfall(view, force.place.landmass));
  const Place london = map.town(map.london);
  if (landfall.landmass != london.landmass) return false;
  return marching_can_become_safe(view, force) || map.within_march(landfall, london, longest_risky_march);
}

using Wishes = FixedList<Step, most_forces + most_quarters + 9>;

// In order of preference. The first that is legal is taken.
Wishes wishes_of(const State& view, const Force& force) {
  const Map& map = view.map();
  Wishes wishes;
  // One bad die ends a force of any size, so two forces are worth more than their sum.
  if (!can_send_expedition(view)) {
    for (const Force& other : view.forces) wishes.push_back(Merge{force.id, other.id});
  }
  if (force.place.landmass != map.sites[map.london].landmass) {
    if (small_craft_beat_shipping(view, force)) wishes.push_back(Order{Verb::SmallCraft, force.id});
    if (may_sail(view, force)) wishes.push_back(Sail{force.id, promising_beaches(view)[0]});
    wishes.push_back(Order{Verb::SeekShipping, force.id});
    wishes.push_back(Order{Verb::SmallCraft, force.id});
  }

  const SiteId objective = objective_of(view, force.place);
  if (!stalled(view, force, objective)) {
    const Place goal = map.town(objective);
    if (force.place == goal && ready_to_attack(view, force, goal)) {
      for (std::size_t quarter = 0; quarter < map.quarters.size(); ++quarter) {
        wishes.push_back(Attack{force.id, static_cast<std::uint8_t>(quarter)});
      }
    }
    if (should_dig_in(view, force, goal)) wishes.push_back(Order{Verb::Defend, force.id});
    wishes.push_back(Order{Verb::Manoeuvre, force.id});
  }
  for (const Verb verb : {Verb::Wait, Verb::Defend, Verb::Manoeuvre}) wishes.push_back(Order{verb, force.id});
  return wishes;
}

std::optional<Step> choose_order(const State& view, const Force& force) {
  for (const Step& wish : wishes_of(view, force)) {
    if (view.objection(wish).empty()) return wish;
  }
  return std::nullopt;
}

}  // namespace

[[gnu::noinline]] Step steady_plan(const State& view, LandingBook& book, Generator& generator) {
  if (!can_send_expedition(view)) return StayHome{};
  const LandingBook::Page& page = book.look_up(view);
  const std::size_t pick = generator.below(page.beaches.size());
  return usual_plan(view, page.ports[pick], page.beaches[pick]);
}

const Force& force_to_move(const State& view) {
  if (view.stage != Stage::Orders) return view.force(view.acting);
  const Force* force = view.forces.begin();
  while (force->standing != Standing::Active) ++force;
  return *force;
}

[[gnu::noinline]] std::optional<Step> steady_move_ashore(const State& view) {
  const Force& force = force_to_move(view);
  if (view.stage == Stage::Foothold) return choose_foothold(view, force);
  return view.stage == Stage::March ? choose_march(view, force) : choose_order(view, force);
}

int steady_sense_of_time(const State& view, const Force& force) {
  return (out_of_rolls(view, force) ? 1 : 0) + (out_of_time(view, force) ? 2 : 0) + (out_of_patience(force) ? 4 : 0);
}

Step steady_french_step(const State& view, Generator& generator) {
  if (view.stage == Stage::Plan) {
    LandingBook book;
    return steady_plan(view, book, generator);
  }
  const std::optional<Step> step = steady_move_ashore(view);
  return step ? *step : random_step(view, generator);
}

}  // namespace leeward::ai
