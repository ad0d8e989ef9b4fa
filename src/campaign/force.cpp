#include "campaign/force.hpp"

#include <algorithm>
#include <limits>

namespace leeward::campaign {
namespace {

Options narrower(Options one, Options other) {
  return {.defend = one.defend && other.defend,
          .manoeuvre = one.manoeuvre && other.manoeuvre,
          .attack = one.attack && other.attack,
          .wait = one.wait && other.wait};
}

// Forces that merge turn after turn, in a game with no end, must not overflow.
std::int16_t head_count(int units) {
  return static_cast<std::int16_t>(std::min<int>(units, std::numeric_limits<std::int16_t>::max()));
}

// A town beats open country, and a force that was forced out must still leave the place that it was forced from.
int claim_to_place(const Force& force) {
  if (!force.place.in_town()) return 0;
  return force.forced_out ? 2 : 1;
}

}  // namespace

bool senior_to(const Leader& one, const Leader& other) {
  if (one.post != other.post) return one.post == Post::Commander;
  if (one.landed == 0) return false;
  return other.landed == 0 || one.landed < other.landed;
}

Force merged(const Force& one, const Force& other) {
  const bool other_leads = senior_to(other.leader, one.leader);
  Force whole = other_leads ? other : one;
  const Force& junior = other_leads ? one : other;

  if (junior.place == whole.place) {
    whole.shipping = std::max(whole.shipping, junior.shipping);
  } else if (claim_to_place(junior) > claim_to_place(whole)) {
    whole.place = junior.place;
    whole.shipping = junior.shipping;
  }
  whole.generals |= junior.generals;
  whole.regulars = head_count(whole.regulars + junior.regulars);
  whole.irregulars = head_count(whole.irregulars + junior.irregulars);
  whole.momentum = std::max(whole.momentum, junior.momentum);
  whole.rolls = std::max(whole.rolls, junior.rolls);
  whole.options = narrower(whole.options, junior.options);
  whole.forced_out = whole.forced_out || junior.forced_out;
  whole.tried_small_craft = whole.tried_small_craft || junior.tried_small_craft;
  if (junior.standing == Standing::Waiting) whole.standing = Standing::Waiting;
  return whole;
}

}  // namespace leeward::campaign
