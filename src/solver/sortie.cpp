#include "solver/sortie.hpp"

#include <utility>

namespace leeward::solver {

Sortie::Sortie(const std::vector<Ending>& endings, std::vector<std::vector<LodgingId>> aims) : aims_(std::move(aims)) {
  std::map<std::array<std::size_t, 4>, std::size_t> known_terms;
  for (Ending ending : endings) {
    if (ending.chance <= 0) continue;
    if (ending.guests.size() == 2 && ending.guests[1] < ending.guests[0]) std::swap(ending.guests[0], ending.guests[1]);
    const auto alike = [&](const Branch& branch) {
      return branch.guests == ending.guests && branch.lands != ending.slots.empty();
    };
    const std::size_t branch = std::find_if(branches_.begin(), branches_.end(), alike) - branches_.begin();
    if (branch == branches_.size()) branches_.push_back({ending.guests, !ending.slots.empty()});
    std::array<std::size_t, 4> key{branch};
    for (std::size_t slot = 0; slot < ending.slots.size(); ++slot) key[slot + 1] = ending.slots[slot] + 1U;
    const auto known = known_terms.try_emplace(key, terms_.size());
    if (known.second) terms_.push_back({branch, ending.slots});
    terms_[known.first->second].chance += ending.chance;
  }
}

Sortie::Branches Sortie::weigh(const std::vector<Tally>& first, const std::vector<Tally>& second) const {
  Branches best = branches_;
  std::vector<Tally> sums;
  for (const std::vector<LodgingId>& aim : aims_) {
    sums.assign(best.size(), Tally(0));
    for (const Term& term : terms_) {
      const Slots& slots = term.slots;
      Tally tally = slots.empty() ? Tally() : first[aim[slots[0]]];
      if (slots.size() > 1) tally = tally * second[aim[slots[1]]];
      if (slots.size() > 2) tally = better_of(tally, first[aim[slots[2]]]);
      sums[term.branch] = sums[term.branch] + tally * term.chance;
    }
    for (std::size_t branch = 0; branch < best.size(); ++branch)
      best[branch].weight = better_of(best[branch].weight, sums[branch]);
  }
  return best;
}

}  // namespace leeward::solver
