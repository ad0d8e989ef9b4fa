#include "solver/roster.hpp"

#include <map>
#include <tuple>

namespace leeward::solver {
namespace {

constexpr int most_units_in_one_place = 2;
// Beyond one for each turn's expedition.
constexpr int spare_places = 2;

int count_on(const Roster::Members& members, Duty duty) {
  const auto on_duty = [duty](const Islander& member) { return member.duty == duty; };
  return static_cast<int>(std::count_if(members.begin(), members.end(), on_duty));
}

}  // namespace

Roster::Roster(const Relaxation& rules, bool ships, std::size_t most_garrisons)
    : rules_(&rules), duties_(ships ? 3 : 2) {
  learn_kinds();
  list_garrisons(most_garrisons);
  link_garrisons();
}

void Roster::learn_kinds() {
  const Drill& drill = rules_->drill;
  for (int leader = 0; leader <= drill.condition(drill.size() - 1).leader; ++leader) {
    for (const Force& lone : rules_->examples({.leader = leader}, false))
      kinds_.push_back({rules_->id_of(lone), {lone}, {lone}});
    for (Condition many{.leader = leader, .units = 2}; many.units <= Drill::many_units; ++many.units)
      kinds_.push_back({drill.id(many), rules_->examples(many, false), rules_->examples(many, true)});
  }
  for (const Kind& senior : kinds_) {
    for (const Kind& junior : kinds_) {
      Force whole = merged(senior.examples[0], junior.examples[0]);
      whole.leader = senior.examples[0].leader;
      mergers_.push_back(islander(whole, Duty::Waiting));
    }
  }
}

Islander Roster::islander(const Force& force, Duty duty) const {
  Islander found{rules_->id_of(force), Islander::no_kind, duty};
  const auto command = [&](const Force& each) { return rating_of(each.leader, rules_->scenario).command; };
  for (std::size_t kind = 0; kind < kinds_.size(); ++kind) {
    if (kinds_[kind].condition == found.condition &&
        (force.units() > 1 || command(force) == command(kinds_[kind].examples[0])))
      found.kind = static_cast<int>(kind);
  }
  return found;
}

// A large force takes two, so that a merger never needs more room than its parts had.
int Roster::places_of(ConditionId condition) const {
  return rules_->drill.condition(condition).units > most_units_in_one_place ? 2 : 1;
}

std::vector<Roster::Members> Roster::garrisons_within(std::size_t most_garrisons) const {
  std::vector<Members> all(1);
  for (std::size_t smaller = 0; smaller < all.size() && all.size() <= most_garrisons; ++smaller) {
    const Members few = all[smaller];
    int room = places_;
    for (const Islander& member : few) room -= places_of(member.condition);
    for (std::size_t code = few.empty() ? 0 : code_of(few[few.size() - 1]); code < codes(); ++code) {
      const std::size_t kind = code / duties_;
      const Islander joining{kinds_[kind].condition, static_cast<int>(kind), static_cast<Duty>(code % duties_)};
      if (places_of(joining.condition) <= room) all.emplace_back(few).push_back(joining);
    }
  }
  return all;
}

// Without recapture an island's ports stay French when its garrison leaves, as they do in a haven.
void Roster::list_garrisons(std::size_t most_garrisons) {
  const campaign::Rules& rules = rules_->scenario.rules;
  places_ = rules.recapture ? std::min(most_members, rules.turns + spare_places) : 0;
  std::vector<Members> all = garrisons_within(most_garrisons);
  while (all.size() > most_garrisons) {
    --places_;
    all = garrisons_within(most_garrisons);
  }
  std::vector<std::tuple<int, int, std::size_t>> order;
  order.reserve(all.size());
  for (std::size_t each = 0; each < all.size(); ++each)
    order.emplace_back(count_on(all[each], Duty::WithShips), count_on(all[each], Duty::Active), each);
  std::sort(order.begin(), order.end());
  members_.emplace_back();
  for (const auto& entry : order) members_.push_back(all[std::get<2>(entry)]);
  while (at_rest_ < size() &&
         count_on(members_[at_rest_], Duty::Waiting) == static_cast<int>(members_[at_rest_].size()))
    ++at_rest_;
}

void Roster::link_garrisons() {
  const auto key_without = [&](const Members& members, std::size_t skipped) {
    std::uint64_t key = 0;
    for (std::size_t member = 0; member < members.size(); ++member) {
      if (member != skipped) key = key * (codes() + 1) + code_of(members[member]) + 1;
    }
    return key;
  };
  std::map<std::uint64_t, RosterId> numbers;
  for (RosterId garrison = empty; garrison < size(); ++garrison)
    numbers[key_without(members_[garrison], most_members)] = garrison;
  joined_.assign(size() * codes(), haven);
  left_.resize(size());
  for (RosterId garrison = empty; garrison < size(); ++garrison) {
    const Members& members = members_[garrison];
    for (std::size_t member = 0; member < members.size(); ++member) {
      const RosterId rest = left_[garrison][member] = numbers[key_without(members, member)];
      joined_[rest * codes() + code_of(members[member])] = garrison;
    }
  }
}

}  // namespace leeward::solver
