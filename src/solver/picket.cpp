#include "solver/picket.hpp"

#include <utility>

namespace leeward::solver {

Picket::Picket(const Stakes& stakes, const Watch& watch, std::vector<geo::BeachId> beaches)
    : stakes_(&stakes),
      levels_(stakes.most_british() + 1),
      beaches_(std::move(beaches)),
      savings_(beaches_.size() + 1) {
  for (std::size_t station = 0; station < watch.stations.size(); ++station) {
    const std::size_t first = spans_.size();
    for (const Watch::Run run : watch.stations[station].covers) {
      const auto from = std::lower_bound(beaches_.begin(), beaches_.end(), run.first);
      const auto to = std::upper_bound(beaches_.begin(), beaches_.end(), run.last);
      if (from != to) spans_.emplace_back(from - beaches_.begin(), to - beaches_.begin());
    }
    if (spans_.size() > first) reaches_.push_back({station, first, spans_.size()});
  }
}

void Picket::expect(const std::vector<double>& landings, int on_london) {
  clear();
  stakes_at_.assign(beaches_.size() * levels_, 0);
  for (std::size_t index = 0; index < beaches_.size(); ++index) {
    for (std::size_t troops = 0; troops < stakes_->troop_count(); ++troops) {
      const double chance = landings[beaches_[index] * stakes_->troop_count() + troops];
      for (std::size_t units = 0; units < levels_ && chance > 0; ++units) {
        stakes_at_[index * levels_ + units] +=
            chance * stakes_->worth(troops, beaches_[index], on_london, static_cast<int>(units));
      }
    }
  }
}

std::size_t Picket::add_best() {
  for (std::size_t index = 0; index < beaches_.size(); ++index) {
    savings_[index + 1] = savings_[index] + stake(index, cover_[index]) - stake(index, cover_[index] + 1);
  }
  std::size_t best = 0;
  double most = -1;
  for (const Reach& reach : reaches_) {
    double saving = 0;
    for (std::size_t span = reach.first; span < reach.end; ++span)
      saving += savings_[spans_[span].second] - savings_[spans_[span].first];
    if (saving > most) best = reach.station;
    most = std::max(most, saving);
  }
  add(best, 1);
  return best;
}

void Picket::add(std::size_t station, int units) {
  const auto reach =
      std::partition_point(reaches_.begin(), reaches_.end(), [&](const Reach& each) { return each.station < station; });
  if (reach == reaches_.end() || reach->station != station) return;
  for (std::size_t span = reach->first; span < reach->end; ++span) {
    for (std::size_t index = spans_[span].first; index < spans_[span].second; ++index) cover_[index] += units;
  }
}

double Picket::payoff() const {
  double total = 0;
  for (std::size_t index = 0; index < beaches_.size(); ++index) total += stake(index, cover_[index]);
  return total;
}

}  // namespace leeward::solver
