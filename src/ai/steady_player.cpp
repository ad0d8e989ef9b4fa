#include "ai/steady.hpp"
#include "campaign/british.hpp"
#include "campaign/flatten.hpp"
#include "campaign/plan.hpp"

namespace leeward::ai {
namespace {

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
  return stirred_sites(0xbf58476d1ce4e5b9ULL + (view.zones.empty() ? 0 : dangers_to(view, force)), view.held);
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

// The same for steady_posting.
std::uint64_t british_situation_of(const campaign::State& view) {
  std::uint64_t posts = 0;
  for (const campaign::Place& zone : view.zones) posts += stirred(1, bits_of(zone.at));
  std::uint64_t fleet_is_out = 0;
  for (const campaign::Squadron& squadron : view.voyage.squadrons) fleet_is_out |= squadron.got_out ? 1U : 0U;
  std::uint64_t hash = stirred(posts, 2 + fleet_is_out);
  for (const campaign::Force& force : view.forces) hash = stirred(hash + force.place.town, bits_of(force.place.at));
  return stirred_sites(hash, view.held);
}

}  // namespace

campaign::Step SteadyPlayer::deploy(const campaign::State& view, Generator& generator) {
  if (campaign::british_units_to_place(view) == 0) return campaign::Ready{};
  const std::uint64_t situation = british_situation_of(view);
  KnownPosting& known = postings_[static_cast<std::size_t>(situation) % posting_slots];
  if (known.situation != situation) known = {situation, steady_posting(view, book_)};
  return known.posting.draw(view.map(), generator);
}

[[gnu::noinline]] campaign::Step SteadyPlayer::learn(std::uint64_t situation, const campaign::State& view,
                                                     Generator& generator) {
  const std::optional<campaign::Step> step = steady_move_ashore(view);
  if (!step) return last_resort_(view, generator);
  habits_.learn(situation, *step);
  return *step;
}

LEEWARD_FLATTEN campaign::Step SteadyPlayer::operator()(const campaign::State& view, Generator& generator) {
  if (view.stage == campaign::Stage::Plan) return steady_plan(view, book_, generator);
  if (view.stage == campaign::Stage::Deploy) return deploy(view, generator);
  if (!campaign::can_send_expedition(view)) {
    const std::optional<campaign::Step> step = steady_move_ashore(view);
    return step ? *step : last_resort_(view, generator);
  }

  const campaign::Force& force = force_to_move(view);
  const std::uint64_t situation = situation_of(view, force);
  const campaign::Step* const habit = habits_.find(situation);
  if (habit == nullptr) return learn(situation, view, generator);
  // It may have been learned with another force.
  campaign::Step step = *habit;
  if (campaign::ForceId* const id = addressee(step)) *id = force.id;
  return step;
}

}  // namespace leeward::ai
