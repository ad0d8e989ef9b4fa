#include "solver/outlook.hpp"

#include <utility>

namespace leeward::solver {

Newcomers::Newcomers(const Relaxation& rules, const Roster& roster, const Lodgings& lodgings, const Hope& hope)
    : rules_(&rules), hope_(&hope), by_lodging_(lodgings.weigh(hope)), by_garrison_(roster.size()) {
  for (RosterId garrison = Roster::empty + 1; garrison < roster.size(); ++garrison)
    by_garrison_[garrison] = by_garrison_[roster.without(garrison, 0)] * islander(roster.members(garrison)[0]);
}

Tally Newcomers::islander(const Islander& islander) const {
  const int ground = rules_->terrain.island();
  return rules_->tally(islander.condition, [&](ConditionId id) {
    if (islander.duty == Duty::Waiting) return hope_->waiting(id, ground);
    return hope_->active(id, ground, islander.duty == Duty::WithShips, unhindered);
  });
}

Outlook::Outlook(const Roster& roster, const Sorties& sorties, Setting setting, const Tallies& at_dusk)
    : roster_(&roster),
      sorties_(&sorties),
      setting_(std::move(setting)),
      small_craft_(roster.kinds().size()),
      sailings_(roster.kinds().size()),
      weights_(roster.size()) {
  for (std::size_t kind = 0; kind < roster.kinds().size(); ++kind) {
    offer(sorties.small_craft(kind, setting_.seas), small_craft_[kind]);
    offer(sorties.sailing(kind, setting_.seas).usual, sailings_[kind]);
    offer(sorties.sailing(kind, setting_.seas).to_island_port, sailings_[kind]);
  }
  RosterId garrison = 0;
  for (; garrison < at_dusk.size(); ++garrison) settle(garrison, at_dusk[garrison]);
  // A force that sails may find shipping again, and so lead to a garrison that is still at this looser weight.
  for (RosterId later = garrison; later < roster.size(); ++later)
    weights_[later] = setting_.seas.ports == Ports::Any ? broken_up(later) : setting_.upsets[0].to->weights_[later];
  for (; garrison < roster.size(); ++garrison) settle(garrison, best_order(garrison));
}

void Outlook::offer(const Sortie::Branches& branches, Menu& menu) const {
  auto& choice = menu.choices.emplace_back();
  for (const Sortie::Branch& branch : branches) {
    Sequel sequel{branch.guests, branch.lands && setting_.after_landing != nullptr ? setting_.after_landing : this, {}};
    const auto alike = [&](const Sequel& known) {
      return known.guests == sequel.guests && known.outlook == sequel.outlook;
    };
    choice.emplace_back(std::find_if(menu.sequels.begin(), menu.sequels.end(), alike) - menu.sequels.begin(),
                        branch.weight);
    if (choice.back().first < menu.sequels.size()) continue;
    for (const Islander& guest : branch.guests) sequel.apart = sequel.apart * setting_.others->islander(guest);
    menu.sequels.push_back(sequel);
  }
}

void Outlook::offer(const std::vector<Sortie>& sorties, Menu& menu) const {
  for (const Sortie& sortie : sorties)
    offer(sortie.weigh(setting_.first->by_lodging(), setting_.others->by_lodging()), menu);
}

void Outlook::settle(RosterId garrison, Tally weight) {
  for (const Upset& upset : setting_.upsets) weight = better_of(weight, upset.to->weights_[garrison] * (1 / upset.fee));
  if (setting_.haven_fee > 0 && garrison != Roster::haven)
    weight = better_of(weight, broken_up(garrison) * (1 / setting_.haven_fee));
  weights_[garrison] = weight;
}

Tally Outlook::after(RosterId garrison, const Sequel& sequel) const {
  RosterId joined = garrison;
  for (const Islander& guest : sequel.guests) joined = roster_->with(joined, guest);
  return joined != Roster::haven ? sequel.outlook->weights_[joined]
                                 : sequel.outlook->broken_up(garrison) * sequel.apart;
}

Tally Outlook::best_on(const Menu& menu, const Tallies& sequels, std::size_t choices) {
  Tally best;
  for (std::size_t choice = 0; choice < choices; ++choice) {
    Tally total(0);
    for (const auto& [sequel, weight] : menu.choices[choice]) total = total + weight * sequels[sequel];
    best = better_of(best, total);
  }
  return best;
}

Tally Outlook::best_choice(RosterId garrison, const Menu& menu) {
  sequels_.resize(std::max(sequels_.size(), menu.sequels.size()));
  for (std::size_t each = 0; each < menu.sequels.size(); ++each) sequels_[each] = after(garrison, menu.sequels[each]);
  return best_on(menu, sequels_, menu.choices.size());
}

// Either general may be the senior.
Tally Outlook::best_merger(RosterId rest, const Islander& member) const {
  Tally best;
  const Roster::Members& others = roster_->members(rest);
  for (std::size_t index = 0; index < others.size(); ++index) {
    const Islander& other = others[index];
    const Duty duty = other.duty == Duty::Waiting ? Duty::Waiting : std::max(member.duty, other.duty);
    for (const Islander& whole : {roster_->merger(member, other), roster_->merger(other, member)})
      best = better_of(best, weights_[roster_->with(roster_->without(rest, index), whole.on(duty))]);
  }
  return best;
}

Tally Outlook::best_order(RosterId garrison) {
  Tally best;
  const Roster::Members& members = roster_->members(garrison);
  for (std::size_t index = 0; index < members.size(); ++index) {
    const Islander& member = members[index];
    if (member.duty == Duty::Waiting || (index > 0 && member == members[index - 1])) continue;
    const RosterId rest = roster_->without(garrison, index);
    best = better_of(best, weights_[roster_->with(rest, member.on(Duty::Waiting))]);
    best = better_of(best, best_choice(rest, small_craft_[member.kind]));
    if (member.duty == Duty::WithShips) best = better_of(best, best_choice(rest, sailings_[member.kind]));
    if (setting_.merging) best = better_of(best, best_merger(rest, member));
  }
  return best;
}

// The roll is free, and nothing is lost by making it before any other order.
std::vector<std::pair<RosterId, double>> Outlook::after_seeking(RosterId garrison) const {
  std::vector<std::pair<RosterId, double>> ways{{garrison == Roster::haven ? Roster::haven : Roster::empty, 1}};
  for (const Islander& member : roster_->members(garrison)) {
    std::map<RosterId, double> more;
    for (const auto& [earlier, chance] : ways) {
      more[roster_->with(earlier, member.on(Duty::Active))] += chance * (1 - setting_.shipping);
      if (setting_.shipping > 0) more[roster_->with(earlier, member.on(Duty::WithShips))] += chance * setting_.shipping;
    }
    ways.assign(more.begin(), more.end());
  }
  return ways;
}

Tallies Outlook::at_dawn(bool first_turn) const {
  const Sorties::Choices& choices = sorties_->expedition(first_turn, setting_.seas);
  Menu plans;
  offer(Sortie::Branches(1), plans);  // To stay at home.
  offer(choices.usual, plans);
  const std::size_t without_port = plans.choices.size();
  offer(choices.to_island_port, plans);

  Tallies dawn;
  for (RosterId garrison = 0; garrison < roster_->at_rest(); ++garrison) {
    Tallies sequels(plans.sequels.size(), Tally(0));
    for (const auto& [sought, chance] : after_seeking(garrison)) {
      for (std::size_t each = 0; each < sequels.size(); ++each)
        sequels[each] = sequels[each] + after(sought, plans.sequels[each]) * chance;
    }
    dawn.push_back(best_on(plans, sequels, garrison == Roster::empty ? without_port : plans.choices.size()));
  }
  return dawn;
}

}  // namespace leeward::solver
