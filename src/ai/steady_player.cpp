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

template <typename... Bool>
constexpr std::uint64_t flag_bits(Bool... flags) {
  std::uint64_t all = 0;
  ((all = all * 2 + static_cast<std::uint64_t>(flags)), ...);
  return all;
}

// The British units and the towns that France holds.
std::uint64_t lie_of_the_land(const campaign::State& view) {
  std::uint64_t hash = 0xbf58476d1ce4e5b9ULL;
  for (const campaign::Place& zone : view.zones) hash = stirred(stirred(hash, bits_of(zone.at)), zone.landmass);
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
  return stirred(stirred(stirred(lie_of_the_land(view), bits_of(force.place.at)), troops), leeway);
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

[[gnu::flatten]] campaign::Step SteadyPlayer::operator()(const campaign::State& view, Generator& generator) {
  if (view.stage == campaign::Stage::Plan) return steady_plan(view, book_, generator);
  if (view.stage == campaign::Stage::Deploy) return steady_deployment(view, book_, generator);
  if (!campaign::can_send_expedition(view)) {
    const std::optional<campaign::Step> step = steady_move_ashore(view);
    return step ? *step : last_resort_(view, generator);
  }

  const campaign::Force& force = force_to_move(view);
  const Habit* const habit = habit_for(view, force);
  if (!habit) return last_resort_(view, generator);
  if (view.stage != campaign::Stage::Orders) return habit->step;
  // The habit may have been learned with another force.
  if (const auto* order = std::get_if<campaign::Order>(&habit->step)) return campaign::Order{order->verb, force.id};
  if (const auto* attack = std::get_if<campaign::Attack>(&habit->step))
    return campaign::Attack{force.id, attack->quarter};
  return campaign::Sail{force.id, std::get<campaign::Sail>(habit->step).landing};
}

}  // namespace leeward::ai
