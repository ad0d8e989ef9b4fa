#include "solver/roles.hpp"

namespace leeward::solver {

Roles::Roles(const Relaxation& rules, Scope scope, bool blockade_may_lift, const Fees& fees, const Roles* next_turn,
             const Hope& unaided) {
  const bool all_play = scope == Scope::AllPlay;
  const auto rest = [&](const Hope& (Roles::*role)() const, Footing footing) {
    return Rest{next_turn != nullptr ? &(next_turn->*role)() : nullptr, fees.waiting[footing]};
  };
  Terms terms{.shipping = all_play ? rules.shipping : 0,
              .blockade_may_lift = blockade_may_lift,
              .haven = fees.haven,
              .best_port = fees.best_port,
              .ships_ashore = true,
              .burn_dockyard = {nullptr, fees.strike},
              .capture_dockyard = {nullptr, fees.strike},
              .merging = all_play,
              .rests_ashore = {rest(&Roles::tenant, LesserPort)},
              .rest_on_island = rest(&Roles::follower, NobodyAshore).to};
  const Hope* holder = &tables_.emplace_back(rules, terms);

  terms.upsets = {{holder, 1}};
  terms.partners = {holder};
  terms.rests_ashore = {rest(&Roles::tenant, AnyPort)};
  tables_.emplace_back(rules, terms);

  terms.ships_ashore = false;
  terms.capture = {holder, fees.harbour * fees.demotion};
  terms.burn_dockyard = {nullptr, fees.strike * fees.shock};
  terms.capture_dockyard = {holder, fees.strike * terms.capture.fee};
  terms.partners = {&unaided};
  terms.rests_ashore = {rest(&Roles::tenant, LesserPort), rest(&Roles::follower, NobodyAshore)};
  terms.partners = {&tables_.emplace_back(rules, terms)};

  terms.on_islands = false;
  terms.capture = {holder, fees.harbour};
  for (std::size_t struck = fees.vanguard_strikes.size() + 1; struck-- > 0;) {
    terms.upsets = {{holder, fees.demotion}};
    terms.burn_dockyard = terms.capture_dockyard = {};
    if (struck < fees.vanguard_strikes.size()) {
      terms.upsets.push_back({&tables_.back(), fees.shock});
      terms.burn_dockyard = {&tables_.back(), fees.vanguard_strikes[struck]};
      terms.capture_dockyard = {holder, fees.harbour * fees.vanguard_strikes[struck]};
    }
    terms.rests_ashore = {
        {next_turn != nullptr ? &next_turn->vanguard(struck) : nullptr, fees.waiting[VanguardAshore]}};
    tables_.emplace_back(rules, terms);
  }
}

}  // namespace leeward::solver
