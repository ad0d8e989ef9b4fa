#include "battle_search/schemes.hpp"

#include <limits>

#include "battle_ai/garrisons.hpp"
#include "battle_search/forecast.hpp"

namespace leeward::battle_search {
namespace {

using battle_ai::in_ascending_order;

// A town is in the front line if it is no more than this behind the foremost.
constexpr double depth_of_the_front = 10 * inch;
constexpr std::array tempers{3.0, 1 / 3.0};
// On a long table only so many towns are tried for each brigade, and as the heart of a defence.
constexpr std::size_t most_towns_tried = 7;

std::vector<BrigadeId> brigades_on_the_table(const State& view) {
  std::vector<BrigadeId> brigades;
  for (std::size_t id = 0; id < view.scenario->brigades.size(); ++id) {
    const battle::Brigade& brigade = view.scenario->brigades[id];
    if (brigade.side == view.active && view.pieces[brigade.brigadier].on_table())
      brigades.push_back(static_cast<BrigadeId>(id));
  }
  return brigades;
}

double exposure(const State& view, TownId town) {
  return length(battle_ai::way_to_enemy(view, town_centre(view, town)));
}

// Those that it holds and may deploy in, in ascending order of a cost.
template <typename Cost>
std::vector<TownId> holdings(const State& view, const Cost& cost) {
  std::vector<std::pair<double, TownId>> ranked;
  for (TownId town = 0; town < town_count(view); ++town) {
    const bool in_zone = battle_ai::own_zone(view).contains(battle::Bounds::around(town_centre(view, town)));
    if (in_zone && view.towns[town].owner == view.active && view.scenario->towns[town].points > 0)
      ranked.emplace_back(cost(town), town);
  }
  return in_ascending_order(std::move(ranked));
}

// Garrisons the first of the towns that would be enough to win, and `spare` more. The army stands by the foremost.
Scheme defence_of(const State& view, std::vector<TownId> towns, std::size_t spare) {
  const battle::Scenario& scenario = *view.scenario;
  int needed = view.active == scenario.attacker ? scenario.points_to_win : 1 - scenario.points_to_win;
  for (const battle::Town& town : scenario.towns) needed += view.active == scenario.attacker ? 0 : town.points;
  std::size_t kept = 0;
  while (kept < towns.size() && (needed > 0 || kept == 0)) needed -= scenario.towns[towns[kept++]].points;
  towns.resize(std::min(towns.size(), kept + spare));

  Scheme scheme;
  scheme.given_up.set();
  double foremost = std::numeric_limits<double>::max();
  for (const TownId town : towns) {
    scheme.given_up.reset(town);
    foremost = std::min(foremost, exposure(view, town));
  }
  std::erase_if(towns, [&](TownId town) { return exposure(view, town) > foremost + depth_of_the_front; });
  const std::vector<BrigadeId> brigades = brigades_on_the_table(view);
  for (std::size_t rank = 0; rank < brigades.size(); ++rank)
    scheme.tasks[brigades[rank]].objective = towns[rank % towns.size()];
  return scheme;
}

std::vector<TownId> towns_near(const State& view, Vec point) {
  std::vector<std::pair<double, TownId>> ranked;
  ranked.reserve(town_count(view));
  for (TownId town = 0; town < town_count(view); ++town) ranked.emplace_back(from_town(view, town, point), town);
  std::vector<TownId> towns = in_ascending_order(std::move(ranked));
  towns.resize(std::min(towns.size(), most_towns_tried));
  return towns;
}

// New objectives, in the order of the forecasts for them.
std::vector<Scheme> marches_from(const State& view, const Scheme& scheme) {
  const Judgement& judgement = standard_drill().judgement;
  const std::vector<BrigadeId> brigades = brigades_on_the_table(view);
  const std::vector<TownId> planned = forecast(view, judgement, scheme).plan.objectives;
  std::vector<Scheme> marches;
  std::vector<std::pair<double, std::size_t>> ranked;
  const auto add = [&](std::span<const BrigadeId> sent, TownId town) {
    if (std::all_of(sent.begin(), sent.end(), [&](BrigadeId id) { return scheme.tasks[id].objective == town; })) return;
    Scheme& varied = marches.emplace_back(scheme);
    for (const BrigadeId brigade : sent) varied.tasks[brigade].objective = town;
    ranked.emplace_back(-forecast(view, judgement, varied).chance, ranked.size());
  };
  Vec middle;
  for (const BrigadeId& brigade : brigades) {
    const Vec at = position(view, view.scenario->brigades[brigade].brigadier);
    middle = middle + at * (1.0 / static_cast<double>(brigades.size()));
    for (const TownId town : towns_near(view, at)) {
      if (town != planned[brigade]) add({&brigade, 1}, town);
    }
  }
  for (const TownId town : towns_near(view, middle)) add(brigades, town);
  std::vector<Scheme> ordered;
  ordered.reserve(marches.size());
  for (const std::size_t march : in_ascending_order(std::move(ranked))) ordered.push_back(marches[march]);
  return ordered;
}

std::vector<Scheme> moods_from(const State& view, const Scheme& scheme) {
  const std::vector<BrigadeId> brigades = brigades_on_the_table(view);
  std::vector<Scheme> moods;
  if (view.stage != Stage::Move) return moods;
  for (const double boldness : tempers) {
    Scheme& all = moods.emplace_back(scheme);
    for (const BrigadeId brigade : brigades) all.tasks[brigade].boldness = boldness;
  }
  for (const BrigadeId brigade : brigades) {
    for (const double boldness : tempers) moods.emplace_back(scheme).tasks[brigade].boldness = boldness;
  }
  return moods;
}

}  // namespace

std::vector<Scheme> defences(const State& view) {
  const auto worth = [&](TownId town) { return view.scenario->towns[town].points; };
  std::vector<TownId> exposed =
      holdings(view, [&](TownId town) { return (exposure(view, town) + inch) / worth(town); });
  if (exposed.empty()) return {{}};
  std::vector<Scheme> schemes{defence_of(view, exposed, 0), defence_of(view, exposed, 1), {}};
  exposed.resize(std::min(exposed.size(), most_towns_tried));
  for (const std::size_t spare : {0U, 1U}) {
    for (const TownId heart : exposed) {
      const auto remoteness = [&](TownId town) {
        return from_town(view, town, town_centre(view, heart)) / worth(town);
      };
      schemes.push_back(defence_of(view, holdings(view, remoteness), spare));
    }
  }
  return schemes;
}

std::vector<Scheme> variations(const State& view, const Scheme& scheme) {
  const std::vector<Scheme> moods = moods_from(view, scheme);
  // Two marches to each mood.
  std::vector<Scheme> schemes;
  std::size_t mood = 0;
  for (const Scheme& march : marches_from(view, scheme)) {
    schemes.push_back(march);
    if (schemes.size() % 3 == 2 && mood < moods.size()) schemes.push_back(moods[mood++]);
  }
  while (mood < moods.size()) schemes.push_back(moods[mood++]);
  return schemes;
}

}  // namespace leeward::battle_search
