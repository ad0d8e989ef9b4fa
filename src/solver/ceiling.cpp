#include "solver/ceiling.hpp"

#include <cmath>
#include <deque>

#include "solver/outlook.hpp"

namespace leeward::solver {
namespace {

// Beyond these the bound would be slow, and close to 1 in any case.
constexpr int most_turns = 16;
constexpr int most_rolls = 12;
constexpr std::size_t most_work = 12'000;
constexpr std::size_t most_dockyards = 3;

// By the dockyards that are left to strike.
using Hopes = std::deque<Hope>;

Outlook better_outlook(const Outlook& one, const Outlook& other) {
  return {better_of(one.plain, other.plain), better_of(one.with_haven, other.with_haven)};
}

// Striking one may count for nothing, earn a share of what lifting the blockade is worth, or win the game outright.
enum class Dockyards : std::uint8_t { Ignored, Priced, Decisive };

class Bound {
 public:
  Bound(const Relaxation& rules, const std::array<std::vector<Sortie>, 2>& sorties, Dockyards dockyards)
      : rules_(&rules),
        sorties_(&sorties),
        blockade_may_lift_(dockyards == Dockyards::Priced),
        dockyards_(blockade_may_lift_ ? std::min(most_dockyards, rules.terrain.dockyard_bands.size()) : 0) {
    if (dockyards != Dockyards::Decisive) return;
    dockyards_ = 1;
    fees_.strike = 0;
  }

  double chance() {
    for (int left = 0; left < rules_->scenario.rules.turns; ++left) {
      set_fees();
      if (!plan_forces()) return 1;
      send_expedition(left + 1 == rules_->scenario.rules.turns);
    }
    // Dockyards that lie only off London's mainland are taken to be struck from the start.
    const Outlook& whole = later_[blockade_may_lift_ && dockyards_ == 0 ? 1 : 0].usual;
    return std::clamp(1 - whole.plain.short_of(wanted()), 0.0, 1.0);
  }

 private:
  int wanted() const { return rules_->scenario.rules.quarters_to_win; }
  std::size_t worlds() const { return blockade_may_lift_ ? 2 : 1; }

  double least_ratio(const Tally& kinder, const Tally& usual) const {
    double least = 1;
    for (int count = 1; count <= wanted(); ++count) {
      if (usual.short_of(count) > 0)
        least = std::min(least, std::max(0.0, kinder.short_of(count)) / usual.short_of(count));
    }
    return least;
  }

  double least_ratio(const Outlook& kinder, const Outlook& usual) const {
    return std::min(least_ratio(kinder.plain, usual.plain), least_ratio(kinder.with_haven, usual.with_haven));
  }

  // A strike may be paid for turns before it tells, so its fee only falls as the turns left grow.
  void set_fees() {
    fees_.guard = fees_.haven = 1;
    for (std::size_t world = 0; world < worlds(); ++world) {
      const Outlooks& later = later_[world];
      fees_.guard = std::min(fees_.guard, least_ratio(later.guarded, later.usual));
      fees_.haven = std::min(fees_.haven, least_ratio(later.usual.with_haven, later.usual.plain));
    }
    if (dockyards_ == 0 || !blockade_may_lift_) return;
    const double lifted = least_ratio(later_[1].usual, later_[0].usual);
    fees_.strike = std::min(fees_.strike, std::pow(lifted, 1.0 / static_cast<double>(dockyards_)));
  }

  // The birth fee bears on the values that it is worked out from, so it is lowered until it is enough.
  bool plan_forces() {
    constexpr int tries = 4;
    for (int attempt = 0; attempt < tries; ++attempt) {
      Hopes fresh;
      double enough = 1;
      for (std::size_t left = 0; left <= dockyards_; ++left) {
        fresh.emplace_back(*rules_, fees_, blockade_may_lift_, hopes_.empty() ? nullptr : &hopes_[left],
                           left == 0 ? nullptr : &fresh.back());
        if (rules_->scope == Scope::AllPlay) enough = std::min(enough, fee_for_merging(*rules_, fresh.back()));
      }
      if (enough >= fees_.birth - 1e-9) {
        hopes_ = std::move(fresh);
        return true;
      }
      fees_.birth = enough - (1 - enough) / 4;
      if (fees_.birth <= 0) break;
    }
    return false;
  }

  // Only the first expedition is sure of its generals. Without recapture, any later one may have a port.
  void send_expedition(bool first) {
    for (std::size_t world = 0; world < worlds(); ++world) {
      Outlooks best;
      for (const Sortie& sortie : (*sorties_)[world]) {
        const Outlooks outlooks = sortie.before(later_[world].usual, hopes_.back(), fees_);
        best = {better_outlook(best.usual, outlooks.usual), better_outlook(best.guarded, outlooks.guarded)};
        if (first) break;
      }
      if (!rules_->scenario.rules.recapture && !first) best.usual = best.guarded;
      later_[world] = best;
    }
  }

  const Relaxation* rules_;
  const std::array<std::vector<Sortie>, 2>* sorties_;
  bool blockade_may_lift_;
  std::size_t dockyards_;
  Fees fees_;
  Hopes hopes_;
  std::array<Outlooks, 2> later_{};  // With a blockade, and without.
};

// With the dockyards, and in a game where they do nothing.
std::array<double, 2> bounds_for(const Scenario& scenario, const Shores& shores, unsigned generals_missed,
                                 Scope scope) {
  const Relaxation rules(scenario, shores, scope);
  const State start(rules.scenario);
  std::array<std::vector<Sortie>, 2> sorties;
  for (unsigned absent = 0; absent <= generals_missed; ++absent) {
    if ((absent & ~generals_missed) != 0) continue;
    sorties[0].emplace_back(rules, shores, start, absent);
    sorties[1].emplace_back(rules, shores, rules.without_blockade(start), absent);
  }
  const double without = Bound(rules, sorties, Dockyards::Ignored).chance();
  if (scenario.map.dockyards.none() || without == 1) return {without, without};
  double with = Bound(rules, sorties, Dockyards::Priced).chance();
  if (scope == Scope::AllPlay && !rules.terrain.dockyard_bands.empty()) {
    with = std::min(with, Bound(rules, sorties, Dockyards::Decisive).chance());
  }
  return {std::max(without, with), without};
}

}  // namespace

Ceiling ceiling_of(const Scenario& scenario, const Shores& shores, unsigned generals_missed) {
  const int turns = scenario.rules.turns;
  if (turns == 0 || turns > most_turns || scenario.rules.rolls_per_turn > most_rolls) return {};
  const auto [upper, without_dockyards] = bounds_for(scenario, shores, generals_missed, Scope::AllPlay);
  Ceiling ceiling{upper, without_dockyards, upper, without_dockyards};
  if (Drill::size_for(scenario, usual_leaders(scenario)) * turns <= most_work) {
    const std::array<double, 2> plain = bounds_for(scenario, shores, generals_missed, Scope::NoMergingOrShipping);
    ceiling.plain_play = std::min(upper, plain[0]);
    ceiling.plain_without_dockyards = std::min(without_dockyards, plain[1]);
  }
  return ceiling;
}

}  // namespace leeward::solver
