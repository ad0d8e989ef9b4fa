// Britain by rules of thumb: garrison London, sit on the French who are ashore, watch the likely beaches if a fleet is
// out, and bar the roads with whatever is left.
#include <algorithm>

#include "ai/opponents.hpp"
#include "ai/steady.hpp"
#include "campaign/british.hpp"
#include "campaign/islands.hpp"

namespace leeward::ai {
namespace {

using Posts = FixedList<campaign::Place, campaign::most_forces>;

// It has fewer than `most` units, and the rules would count one more.
bool has_room(const campaign::State& view, const campaign::Place& post, int most) {
  const int effect = std::max(1, -view.rules().modifiers.british_unit);
  const int there = campaign::british_units_in_area(view, post);
  return there < most && there * effect < view.rules().zone_cap;
}

campaign::Place nearest_to(const campaign::Place& goal, const Posts& posts) {
  return *std::min_element(posts.begin(), posts.end(), [&](const campaign::Place& a, const campaign::Place& b) {
    return geo::squared_distance(a.at, goal.at) < geo::squared_distance(b.at, goal.at);
  });
}

// Where each French force must make its next roll. For one on a small island that is the shore opposite.
Posts french_positions_with_room(const campaign::State& view) {
  const campaign::Map& map = view.map();
  Posts posts;
  for (const campaign::Force& force : view.forces) {
    const geo::LandmassId landmass = force.place.landmass;
    const campaign::Place post =
        map.is_small_island(landmass) ? map.shore(campaign::small_craft_landfall(view, landmass)) : force.place;
    if (has_room(view, post, view.rules().british_units)) posts.push_back(post);
  }
  return posts;
}

// France chose its beach before any unit was placed.
Landings unwatched_beaches(const campaign::State& view, LandingBook& book) {
  const auto& squadrons = view.voyage.squadrons;
  if (std::none_of(squadrons.begin(), squadrons.end(), [](const auto& squadron) { return squadron.got_out; })) {
    return {};
  }
  Landings beaches;
  for (const geo::BeachId beach : book.look_up(view).beaches) {
    if (has_room(view, view.map().shore(beach), 1)) beaches.push_back(beach);
  }
  return beaches;
}

// The nearest to London, or else London itself.
campaign::Place open_approach(const campaign::State& view) {
  constexpr Miles one_forced_march = Miles::whole(100);
  const campaign::Map& map = view.map();
  for (const campaign::SiteId town : towns_round_london(map, one_forced_march)) {
    if (has_room(view, map.town(town), 1)) return map.town(town);
  }
  return map.town(map.london);
}

}  // namespace

[[gnu::noinline]] Posting steady_posting(const campaign::State& view, LandingBook& book) {
  // Two on London put it beyond a force with no momentum, and leave some for the beaches.
  constexpr int garrison = 2;
  const campaign::Map& map = view.map();
  const campaign::Place london = map.town(map.london);

  if (has_room(view, london, 1)) return {london};
  if (const Posts posts = french_positions_with_room(view); !posts.empty()) return {nearest_to(london, posts)};
  if (has_room(view, london, garrison)) return {london};
  const Landings beaches = unwatched_beaches(view, book);
  return {beaches.empty() ? open_approach(view) : london, beaches};
}

campaign::Step steady_deployment(const campaign::State& view, LandingBook& book, Generator& generator) {
  if (campaign::british_units_to_place(view) == 0) return campaign::Ready{};
  return steady_posting(view, book).draw(view.map(), generator);
}

campaign::Step steady_british_step(const campaign::State& view, Generator& generator) {
  LandingBook book;
  return steady_deployment(view, book, generator);
}

}  // namespace leeward::ai
