#include "solver/ceiling.hpp"

#include <memory>
#include <span>

#include "solver/roles.hpp"

namespace leeward::solver {
namespace {

// Beyond these the bound would be slow, and close to 1 in any case.
constexpr int most_turns = 16;
constexpr int most_rolls = 12;
constexpr std::size_t most_dockyards = 3;
constexpr std::size_t garrisons_to_follow = 20'000;

// Above this, the bound that gives France the game early may be the closer.
constexpr double loose = 0.8;

// Any margins give a true bound. These gave the closest, under `standard` and `hard`.
Margins margins_for(const Relaxation& rules, Scope scope) {
  const bool far = rules.momentum_wins();
  if (scope == Scope::NoMergingOrShipping) {
    return {.harbour = far ? 0.9 : 0.95,
            .best_harbour = 0.97,
            .demotion = 0.95,
            .strike_share = far ? 0.45 : 0.42,
            .shock = 0.97,
            .vanguard_strike = 0.97};
  }
  return {.harbour = far ? 0.84 : 0.96,
          .best_harbour = 0.95,
          .demotion = far ? 0.95 : 1,
          .haven = far ? 0.5 : 0.6,
          .haven_share = far ? 0.4 : 0.7,
          .strike = far ? 0.97 : 0.92,
          .strike_share = far ? 0.5 : 0.4,
          .shock = 0.93,
          .vanguard_strike = 0.97,
          .company = 3};
}

class Bound {
 public:
  Bound(const Relaxation& rules, const Roster& roster, const Sorties& sorties, Scope scope, bool blockade_may_lift)
      : rules_(&rules), roster_(&roster), sorties_(&sorties), scope_(scope), blockade_may_lift_(blockade_may_lift) {
    dawn_.resize(1 + (blockade_may_lift ? std::min(most_dockyards, rules.terrain.dockyard_bands.size()) : 0));
    for (auto& footings : dawn_) footings.fill(Tallies(roster.at_rest()));
  }

  double chance(const Margins& margins) {
    const Hope unaided(*rules_, {.on_islands = false});
    std::unique_ptr<const Roles> roles;
    for (int turn = rules_->scenario.rules.turns; turn > 0; --turn) {
      Fees fees;
      const Standings dusk = levy(*rules_, *roster_, margins, dawn_, fees);
      roles = std::make_unique<const Roles>(*rules_, scope_, blockade_may_lift_, fees, roles.get(), unaided);
      plan_garrisons(*roles, fees, dusk, turn == 1);
    }
    return std::clamp(1 - dawn_[0][NobodyAshore][Roster::empty].short_of(rules_->wanted()), 0.0, 1.0);
  }

 private:
  Newcomers newcomers(const Hope& role) const { return {*rules_, *roster_, sorties_->lodgings(), role}; }

  void plan_garrisons(const Roles& roles, const Fees& fees, const Standings& dusk, bool first_turn) {
    const bool all_play = scope_ == Scope::AllPlay;
    const Newcomers tenants = newcomers(roles.tenant());
    const Newcomers holders = newcomers(roles.holder());
    const Newcomers followers = newcomers(roles.follower());
    std::deque<Outlook> after_strike;
    for (std::size_t struck = dawn_.size(); struck-- > 0;) {
      const Newcomers vanguards = newcomers(roles.vanguard(struck));
      const bool blockade = !blockade_may_lift_ || struck + 1 < dawn_.size();
      std::deque<Outlook> outlooks;
      const auto add = [&](Footing footing, Outlook::Setting setting) {
        setting.seas.blockade = blockade;
        setting.shipping = all_play ? rules_->shipping : 0;
        setting.merging = all_play;
        if (!after_strike.empty()) {
          setting.upsets.push_back(
              {&after_strike[footing], footing == VanguardAshore ? fees.vanguard_strikes[struck] : fees.strike});
        }
        dawn_[struck][footing] =
            outlooks.emplace_back(*roster_, *sorties_, setting, dusk[struck][footing]).at_dawn(first_turn);
      };
      const double haven = all_play ? fees.haven : 0;
      add(AnyPort, {.seas = {.ports = Ports::Any}, .first = &tenants, .others = &tenants, .haven_fee = haven});
      add(LesserPort, {.seas = {.ports = Ports::Lesser},
                       .first = &holders,
                       .others = &holders,
                       .upsets = {{&outlooks[AnyPort], fees.best_harbour}},
                       .haven_fee = haven});
      const Outlook::Upset port{&outlooks[LesserPort], fees.harbour};
      add(VanguardAshore, {.first = &followers, .others = &followers, .upsets = {port}});
      add(NobodyAshore,
          {.first = &vanguards, .others = &followers, .after_landing = &outlooks[VanguardAshore], .upsets = {port}});
      after_strike = std::move(outlooks);
    }
  }

  const Relaxation* rules_;
  const Roster* roster_;
  const Sorties* sorties_;
  Scope scope_;
  bool blockade_may_lift_;
  Standings dawn_;  // Of the turn that was last worked out.
};

// With the dockyards, and in a game where they do nothing.
using Ceilings = std::array<double, 2>;

Ceilings least_of(const Ceilings& one, const Ceilings& other) {
  return {std::min(one[0], other[0]), std::min(one[1], other[1])};
}

Ceilings bounds_for(const Relaxation& rules, Scope scope) {
  const bool all_play = scope == Scope::AllPlay;
  const Roster roster(rules, all_play, garrisons_to_follow);
  const Sorties sorties(rules, roster, all_play ? rules.shipping : 0);
  const Margins margins = margins_for(rules, scope);
  const double without = Bound(rules, roster, sorties, scope, false).chance(margins);
  if (rules.scenario.map.dockyards.none()) return {without, without};
  const double with = Bound(rules, roster, sorties, scope, true).chance(margins);
  return {with, std::min(with, without)};
}

}  // namespace

Ceiling ceiling_of(const Scenario& scenario, const Shores& shores, unsigned generals_missed) {
  const int turns = scenario.rules.turns;
  if (turns == 0 || turns > most_turns || scenario.rules.rolls_per_turn > most_rolls) return {};
  const Relaxation rules(scenario, shores, generals_missed, Finish::PlayedOut);
  // Where rolls are limited, a merger can save one, and allowing every force for that gives away nearly everything.
  Ceilings all = scenario.rules.rolls_per_turn == 0 ? bounds_for(rules, Scope::AllPlay) : Ceilings{1, 1};
  if (all[0] > loose) {
    const Relaxation early(scenario, shores, generals_missed, Finish::Early);
    all = least_of(all, bounds_for(early, Scope::AllPlay));
  }
  const Ceilings plain = least_of(all, bounds_for(rules, Scope::NoMergingOrShipping));
  return {all[0], all[1], plain[0], plain[1]};
}

}  // namespace leeward::solver
