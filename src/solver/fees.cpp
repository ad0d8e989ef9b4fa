#include "solver/fees.hpp"

#include <cmath>

namespace leeward::solver {
namespace {

constexpr double least_fee = 1e-3;
constexpr int most_units_in_a_common_force = 3;
constexpr std::array every_footing{AnyPort, LesserPort, VanguardAshore, NobodyAshore};

double fee_of(double kinder, double usual) { return usual > 0 ? std::clamp(kinder / usual, least_fee, 1.0) : 1; }

// The fee that is enough for the commonest garrisons. The two tallies are read at these counts.
struct Assessor {
  const Relaxation* rules;
  const Roster* roster;

  double fee(const Tallies& kinder, int count, const Tallies& usual, std::size_t most_members) const {
    const auto large = [&](const Islander& member) {
      return rules->drill.condition(member.condition).units > most_units_in_a_common_force;
    };
    double least = 1;
    for (RosterId garrison = Roster::empty; garrison < roster->at_rest(); ++garrison) {
      const Roster::Members& members = roster->members(garrison);
      if (members.size() > most_members || std::any_of(members.begin(), members.end(), large)) continue;
      least = std::min(least, fee_of(kinder[garrison].short_of(count), usual[garrison].short_of(rules->wanted())));
    }
    return least;
  }
  double fee(const Tallies& kinder, const Tallies& usual) const { return fee(kinder, rules->wanted(), usual, 1); }
};

// Quarters are kept only as far as the fees for waiting do not cover them. In a haven a force waits for nothing, and
// may then cross to a mainland and wait there at a holder's fee.
Tally dusk_weight(const std::array<Tallies, Footings>& dawn, RosterId garrison, const Fees& fees, int wanted) {
  std::array<Tally, Footings> paid = fees.waiting;
  if (garrison == Roster::haven) {
    paid[AnyPort] = paid[LesserPort];
    paid[NobodyAshore] = Tally();
  }
  return Tally::from(wanted, [&](int count) {
    double least = 1;
    for (; count <= wanted; ++count) {
      for (const Footing footing : every_footing)
        least = std::min(least, dawn[footing][garrison].short_of(count) / paid[footing].short_of(count));
    }
    return least;
  });
}

Standings with_recapture(const Assessor& assessor, const Margins& margins, const Standings& dawn, Fees& fees) {
  const int wanted = assessor.rules->wanted();
  for (const Footing footing : every_footing) {
    fees.waiting[footing] = Tally::from(wanted, [&](int count) {
      return assessor.fee(dawn[0][footing], count, dawn[0][NobodyAshore], footing <= LesserPort ? 1 : margins.company);
    });
  }
  Standings dusk(dawn.size());
  for (std::size_t struck = 0; struck < dawn.size(); ++struck) {
    Tallies weights;
    for (RosterId garrison = 0; garrison < assessor.roster->at_rest(); ++garrison)
      weights.push_back(dusk_weight(dawn[struck], garrison, fees, wanted));
    dusk[struck].fill(weights);
  }
  return dusk;
}

// Everything is kept, so waiting costs nothing. Whether a vanguard waits is not known.
Standings without_recapture(Standings dawn) {
  for (auto& footings : dawn) {
    for (std::size_t garrison = 0; garrison < footings[0].size(); ++garrison) {
      footings[NobodyAshore][garrison] = footings[VanguardAshore][garrison] =
          better_of(footings[NobodyAshore][garrison], footings[VanguardAshore][garrison]);
    }
  }
  return dawn;
}

}  // namespace

Standings levy(const Relaxation& rules, const Roster& roster, const Margins& margins, const Standings& next_dawn,
               Fees& fees) {
  const int wanted = rules.wanted();
  const Assessor assessor{&rules, &roster};
  Standings dusk = rules.scenario.rules.recapture ? with_recapture(assessor, margins, next_dawn, fees)
                                                  : without_recapture(next_dawn);

  fees.harbour = assessor.fee(dusk[0][LesserPort], dusk[0][NobodyAshore]) * margins.harbour;
  fees.best_port = fees.best_harbour = assessor.fee(dusk[0][AnyPort], dusk[0][LesserPort]) * margins.best_harbour;
  for (int count = 1; count <= wanted; ++count) {
    const double one_more_turn =
        fee_of(fees.waiting[AnyPort].short_of(count), fees.waiting[LesserPort].short_of(count));
    fees.best_port = std::min(fees.best_port, fees.best_harbour * one_more_turn);
  }
  fees.demotion = fees.waiting[LesserPort].short_of(wanted) * margins.demotion;
  const Tallies& with_port = dusk[0][AnyPort];
  const double haven = fee_of(with_port[Roster::haven].short_of(wanted), with_port[Roster::empty].short_of(wanted));
  fees.haven = std::pow(haven, margins.haven_share) * margins.haven;
  if (dusk.size() == 1) return dusk;

  fees.shock = margins.shock;
  const double lifted = assessor.fee(dusk.back()[NobodyAshore], dusk[0][NobodyAshore]);
  fees.strike = std::pow(lifted, margins.strike_share) * margins.strike;
  for (std::size_t struck = 0; struck + 1 < dusk.size(); ++struck) {
    const double step = assessor.fee(dusk[struck + 1][NobodyAshore], dusk[struck][NobodyAshore]);
    fees.vanguard_strikes.push_back(std::max(fees.strike, step * margins.vanguard_strike));
  }
  return dusk;
}

}  // namespace leeward::solver
