#include "ai/steady.hpp"
#include "campaign/plan.hpp"

namespace leeward::ai {
namespace {

constexpr std::uint64_t stirred(std::uint64_t hash, std::uint64_t bits) {
  hash = (hash ^ bits) * 0x9e3779b97f4a7c15ULL;
  return hash ^ (hash >> 32U);
}

constexpr std::uint64_t bits_of(geo::Point point) {
  return std::uint64_t{static_cast<std::uint32_t>(point.x)} << 32U | static_cast<std::uint32_t>(point.y);
}

// One byte each.
template <typename... Small>
constexpr std::uint64_t packed(Small... values) {
  static_assert(sizeof...(values) <= sizeof(std::uint64_t));
  std::uint64_t bits = 0;
  ((bits = bits << 8U | static_cast<std::uint8_t>(values)), ...);
  return bits;
}

// The British units and the towns that France holds, as a 64-bit fingerprint.
std::uint64_t lie_of_the_land(const campaign::State& view) {
  std::uint64_t hash = 1;
  for (const campaign::Place& zone : view.zones) hash = stirred(stirred(hash, bits_of(zone.at)), zone.landmass);
  if (view.held.none()) return hash;
  for (campaign::SiteId site = 0; site < view.map().site_count(); ++site) {
    if (view.held[site]) hash = stirred(hash, site);
  }
  return hash;
}

}  // namespace

// All that steady_move_ashore looks at, so long as there is room for another expedition.
SteadyPlayer::Situation SteadyPlayer::situation_of(const campaign::State& view, const campaign::Force& force) {
  const campaign::Options may = force.options;
  std::uint64_t flags = 0;
  for (const bool flag : {may.defend, may.manoeuvre, may.attack, may.wait, force.forced_out, force.tried_small_craft,
                          force.units() == 1}) {
    flags = flags * 2 + (flag ? 1 : 0);
  }
  const std::uint64_t range = view.stage == campaign::Stage::March ? view.march_range.hundredths : 0;
  return {bits_of(force.place.at),
          packed(view.stage, force.place.landmass, force.place.town, force.momentum, force.shipping, flags,
                 campaign::rating_of(force.leader, *view.scenario).tactics, view.quarters_held.to_ulong()),
          range << 32U | static_cast<std::uint32_t>(steady_sense_of_time(view, force)), lie_of_the_land(view)};
}

// Each situation has a pair of places, of which the first holds the newer habit.
const SteadyPlayer::Habit* SteadyPlayer::habit_for(const campaign::State& view, const campaign::Force& force) {
  const Situation now = situation_of(view, force);
  const std::uint64_t hash = stirred(stirred(now[0], now[3]) + now[1], now[2] * 0xbf58476d1ce4e5b9ULL);
  Habit* const pair = &habits_[static_cast<std::size_t>(hash >> (64 - habit_bits)) & ~std::size_t{1}];
  for (const Habit* habit : {pair, pair + 1}) {
    const Situation& then = habit->situation;
    if (((then[0] ^ now[0]) | (then[1] ^ now[1]) | (then[2] ^ now[2]) | (then[3] ^ now[3])) == 0) return habit;
  }
  const std::optional<campaign::Step> step = steady_move_ashore(view);
  if (!step) return nullptr;
  pair[1] = pair[0];
  pair[0] = {now, *step};
  return pair;
}

campaign::Step SteadyPlayer::operator()(const campaign::State& view, Generator& generator) {
  if (view.stage == campaign::Stage::Plan) return steady_plan(view, book_, generator);
  if (view.stage == campaign::Stage::Deploy) return steady_deployment(view, book_, generator);
  if (!campaign::can_send_expedition(view)) {
    const std::optional<campaign::Step> step = steady_move_ashore(view);
    return step ? *step : last_resort_(view, generator);
  }

  const campaign::Force& force = force_to_move(view);
  const Habit* const habit = habit_for(view, force);
  if (!habit) return last_resort_(view, generator);
  campaign::Step step = habit->step;
  if (auto* const order = std::get_if<campaign::Order>(&step)) order->force = force.id;
  if (auto* const attack = std::get_if<campaign::Attack>(&step)) attack->force = force.id;
  if (auto* const sail = std::get_if<campaign::Sail>(&step)) sail->force = force.id;
  return step;
}

}  // namespace leeward::ai
