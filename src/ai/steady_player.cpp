#include "ai/steady.hpp"
#include "campaign/british.hpp"
#include "campaign/flatten.hpp"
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

template <typename... Bool>
constexpr std::uint64_t flag_bits(Bool... flags) {
  std::uint64_t all = 0;
  ((all = all * 2 + static_cast<std::uint64_t>(flags)), ...);
  return all;
}

// The British units, in any order. A force that is bound for London heeds only those there or where it might go next.
[[gnu::noinline]] std::uint64_t dangers_to(const campaign::State& view, const campaign::Force& force) {
  const campaign::Place london = view.map().town(view.map().london);
  Miles reach = view.rules().zone_radius + Miles::whole(2);
  if (view.stage == campaign::Stage::March) reach = reach + view.march_range;
  if (view.stage == campaign::Stage::Foothold) reach = reach + view.rules().foothold_range;
  std::uint64_t sum = 0;
  for (const campaign::Place& zone : view.zones) {
    if (force.place.landmass != london.landmass || geo::within(zone.at, force.place.at, reach) ||
        campaign::zone_covers(zone, london, view.rules())) {
      sum += stirred(stirred(stirred(1, zone.landmass), bits_of(zone.at)), 0);
    }
  }
  return sum;
}

// Those, and the towns that France holds.
std::uint64_t lie_of_the_land(const campaign::State& view, const campaign::Force& force) {
  std::uint64_t hash = 0xbf58476d1ce4e5b9ULL + (view.zones.empty() ? 0 : dangers_to(view, force));
  if (campaign::no_sites(view.held)) return hash;
  for (std::size_t index = 0; index < campaign::words_in_sites; ++index)
    hash = stirred(hash, campaign::word_of(view.held, index));
  return hash;
}

// A 64-bit fingerprint of all that steady_move_ashore looks at, so long as there is room for another expedition.
std::uint64_t situation_of(const campaign::State& view, const campaign::Force& force) {
  const campaign::Options may = force.options;
  const std::uint64_t flags = flag_bits(may.defend, may.manoeuvre, may.attack, may.wait, force.forced_out,
                                        force.tried_small_craft, force.units() == 1);
  const std::uint64_t range = view.stage == campaign::Stage::March ? view.march_range.hundredths : 0;
  const std::uint64_t troops =
      packed(view.stage, force.place.landmass, force.place.town, force.momentum, force.shipping, flags,
             campaign::rating_of(force.leader, *view.scenario).tactics, view.quarters_held.to_ulong());
  const std::uint64_t leeway = range << 8U | static_cast<std::uint32_t>(steady_sense_of_time(view, force));
  return stirred(stirred(stirred(lie_of_the_land(view, force), bits_of(force.place.at)), troops), leeway);
}

// A habit may have been learned with another force.
[[gnu::noinline]] campaign::Step given_to(campaign::ForceId force, const campaign::Step& learned) {
  campaign::Step step = learned;
  if (auto* const order = std::get_if<campaign::Order>(&step)) order->force = force;
  if (auto* const attack = std::get_if<campaign::Attack>(&step)) attack->force = force;
  if (auto* const sail = std::get_if<campaign::Sail>(&step)) sail->force = force;
  return step;
}

}  // namespace

const SteadyPlayer::Habit* SteadyPlayer::habit_for(const campaign::State& view, const campaign::Force& force) {
  const std::uint64_t situation = situation_of(view, force);
  Pair& pair = habits_[static_cast<std::size_t>(situation >> (64 - pair_bits))];
  if (const Habit* habit = pair.newer.situation == situation ? &pair.newer : &pair.older; habit->situation == situation)
    return habit;
  const std::optional<campaign::Step> step = steady_move_ashore(view);
  if (!step) return nullptr;
  pair = {{situation, *step}, pair.newer};
  return &pair.newer;
}

LEEWARD_FLATTEN campaign::Step SteadyPlayer::operator()(const campaign::State& view, Generator& generator) {
  if (view.stage == campaign::Stage::Plan) return steady_plan(view, book_, generator);
  if (view.stage == campaign::Stage::Deploy) return steady_deployment(view, book_, generator);
  if (!campaign::can_send_expedition(view)) {
    const std::optional<campaign::Step> step = steady_move_ashore(view);
    return step ? *step : last_resort_(view, generator);
  }

  const campaign::Force& force = force_to_move(view);
  const Habit* const habit = habit_for(view, force);
  if (!habit) return last_resort_(view, generator);
  return view.stage == campaign::Stage::Orders ? given_to(force.id, habit->step) : habit->step;
}

}  // namespace leeward::ai
