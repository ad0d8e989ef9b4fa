#include "adviser/counsel.hpp"

#include <algorithm>
#include <utility>

#include "core/generator.hpp"

namespace leeward::adviser {
namespace {

// Enough to meet a few of the posts that Britain's mix favours.
constexpr std::uint64_t draws_from_a_mix = 8;
constexpr std::size_t most_own_choices = 2;

}  // namespace

bool plan_is_sealed(const campaign::State& state) {
  return state.deployment_due && (state.stage == campaign::Stage::Roll || state.stage == campaign::Stage::Deploy);
}

Counsel::Counsel(solver::Solution solution, const campaign::State& state, Seat seat)
    : solution_(std::move(solution)),
      view_(state.view(seat)),
      side_(side_of(state.to_act()).value_or(seat.value_or(Side::French))),
      blind_(seat != Side::French && plan_is_sealed(state)) {}

double Counsel::chance_of(const campaign::State& state) const {
  const double french = blind_ ? solution_.chance_unseen(state) : solution_.chance(state);
  return side_ == Side::French ? french : 1 - french;
}

std::optional<double> Counsel::chance() const {
  if (blind_ && view_.stage != campaign::Stage::Deploy) return std::nullopt;
  return chance_of(view_);
}

double Counsel::chance_after(const campaign::Step& step) const {
  // Being ready changes nothing that Britain knows of. To play the step would sail the view's blank plan.
  if (blind_ && std::holds_alternative<campaign::Ready>(step)) return chance_of(view_);
  campaign::State next = view_;
  next.apply(step);
  return chance_of(next);
}

std::vector<double> Counsel::landing_chances(const campaign::Step& voyage) const {
  return solution_.landing_chances(view_, voyage);
}

std::vector<Weighed> Counsel::own_choices() const {
  std::vector<Weighed> found;
  std::vector<campaign::State> sequels;
  const std::uint64_t draws = view_.stage == campaign::Stage::Deploy ? draws_from_a_mix : 1;
  for (std::uint64_t draw = 0; draw < draws && found.size() < most_own_choices; ++draw) {
    // Never the game's own seed, which would tell what a computer player of this side would have drawn.
    Generator generator(0, Stream::Opponent, draw);
    const campaign::Step step = solution_.choose(view_, generator);
    campaign::State next = view_;
    next.apply(step);
    if (std::find(sequels.begin(), sequels.end(), next) != sequels.end()) continue;
    sequels.push_back(next);
    const double chance = chance_after(step);
    const auto worse = [chance](const Weighed& other) { return other.chance < chance; };
    found.insert(std::find_if(found.begin(), found.end(), worse), {step, chance});
  }
  return found;
}

}  // namespace leeward::adviser
