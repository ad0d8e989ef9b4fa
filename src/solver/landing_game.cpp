#include "solver/landing_game.hpp"

#include <map>
#include <numeric>

#include "solver/picket.hpp"

namespace leeward::solver {
namespace {

constexpr std::uint32_t rounds = 300;
constexpr std::size_t most_targets = 1'500;
// Britain tries every size of London's garrison this often, and otherwise only those that have lately been best.
constexpr std::uint32_t rounds_between_reviews = 16;

using Payoffs = std::vector<double>;  // By beach and then troops.

double payoff_of(const Stakes& stakes, geo::BeachId target, const Payoffs& payoffs) {
  double total = 0;
  for (const Stakes::Share& share : stakes.shares(target)) {
    total += share.chance * payoffs[share.beach * stakes.troop_count() + share.troops];
  }
  return total;
}

class LandingGame {
 public:
  LandingGame(const State& turn, const Prospects& prospects, const Shores& shores, const Watch& watch)
      : watch_(&watch),
        beach_count_(shores.size()),
        units_(turn.rules().british_units),
        stakes_(turn, prospects, shores),
        targets_(likely_targets(turn.map(), prospects.roads())),
        picket_(stakes_, watch, landfalls()),
        last_best_(stakes_.most_british() + 1) {}

  LandingMixes solve();

 private:
  Payoffs unguarded(int on_london) const;
  std::vector<geo::BeachId> likely_targets(const campaign::Map& map, const Roads& roads) const;
  std::vector<geo::BeachId> landfalls() const;
  void spread(const std::vector<double>& mix);
  Deployment reply(std::uint32_t round);
  void take_up(const Deployment& deployment);
  double thorough_reply(LandingMixes& mixes);
  Payoffs mean_payoffs(const std::vector<Deployment>& deployments) const;
  void assess(const std::vector<double>& mix, LandingMixes& mixes);

  const Watch* watch_;
  std::size_t beach_count_;
  int units_;
  Stakes stakes_;
  std::vector<geo::BeachId> targets_;
  Picket picket_;
  std::vector<std::uint32_t> last_best_;  // By the units on London.
  Payoffs landings_;
};

Payoffs LandingGame::unguarded(int on_london) const {
  Payoffs payoffs;
  payoffs.reserve(beach_count_ * stakes_.troop_count());
  for (std::size_t beach = 0; beach < beach_count_; ++beach) {
    for (std::size_t troops = 0; troops < stakes_.troop_count(); ++troops) {
      payoffs.push_back(stakes_.worth(troops, static_cast<geo::BeachId>(beach), on_london, 0));
    }
  }
  return payoffs;
}

// Those on London's mainland that are not far behind the best while no beach is guarded, evenly thinned.
std::vector<geo::BeachId> LandingGame::likely_targets(const campaign::Map& map, const Roads& roads) const {
  constexpr double good_enough = 0.6;
  const Payoffs payoffs = unguarded(std::min(1, stakes_.most_british()));
  std::vector<double> worth(beach_count_, -1);
  for (std::size_t index = 0; index < beach_count_; ++index) {
    const auto beach = static_cast<geo::BeachId>(index);
    if (roads.serves(map.shore(beach)) && stakes_.open(beach)) worth[beach] = payoff_of(stakes_, beach, payoffs);
  }
  const double least = std::max(0.0, good_enough * *std::max_element(worth.begin(), worth.end()));
  const auto count =
      static_cast<std::size_t>(std::count_if(worth.begin(), worth.end(), [&](double each) { return each >= least; }));
  std::vector<geo::BeachId> targets;
  for (std::size_t beach = 0, seen = 0; beach < beach_count_; ++beach) {
    if (worth[beach] >= least && seen++ % (count / most_targets + 1) == 0)
      targets.push_back(static_cast<geo::BeachId>(beach));
  }
  return targets;
}

std::vector<geo::BeachId> LandingGame::landfalls() const {
  std::vector<bool> reached(beach_count_);
  for (const geo::BeachId target : targets_) {
    for (const Stakes::Share& share : stakes_.shares(target)) reached[share.beach] = true;
  }
  std::vector<geo::BeachId> beaches;
  for (std::size_t beach = 0; beach < beach_count_; ++beach) {
    if (reached[beach]) beaches.push_back(static_cast<geo::BeachId>(beach));
  }
  return beaches;
}

void LandingGame::spread(const std::vector<double>& mix) {
  landings_.assign(beach_count_ * stakes_.troop_count(), 0);
  for (std::size_t index = 0; index < targets_.size(); ++index) {
    if (mix[index] == 0) continue;
    for (const Stakes::Share& share : stakes_.shares(targets_[index])) {
      landings_[share.beach * stakes_.troop_count() + share.troops] += mix[index] * share.chance;
    }
  }
}

Deployment LandingGame::reply(std::uint32_t round) {
  Deployment best;
  double least = 3;
  for (int on_london = stakes_.most_british(); on_london >= 0; --on_london) {
    if (round % rounds_between_reviews != 0 && last_best_[on_london] + rounds_between_reviews < round) continue;
    picket_.expect(landings_, on_london);
    Deployment trial;
    for (int unit = on_london; unit < units_; ++unit) trial.stations.push_back(picket_.add_best());
    const double payoff = picket_.payoff();
    if (payoff < least) best = trial;
    least = std::min(least, payoff);
  }
  last_best_[units_ - best.stations.size()] = round;
  return best;
}

void LandingGame::take_up(const Deployment& deployment) {
  picket_.clear();
  for (const std::size_t station : deployment.stations) picket_.add(station, 1);
}

LandingMixes LandingGame::solve() {
  std::vector<double> regrets(targets_.size(), 0);
  std::vector<double> mix(targets_.size(), 1.0 / static_cast<double>(targets_.size()));
  std::vector<double> mean_mix(targets_.size(), 0);
  std::vector<double> earned(targets_.size());
  std::map<std::vector<std::size_t>, std::uint32_t> replies;
  Payoffs payoffs(beach_count_ * stakes_.troop_count());

  // Later rounds count for more, which forgets the first wild swings.
  for (std::uint32_t round = 1; round <= rounds; ++round) {
    spread(mix);
    const Deployment deployment = reply(round);
    replies[deployment.stations] += round;
    take_up(deployment);
    const int on_london = units_ - static_cast<int>(deployment.stations.size());
    for (std::size_t index = 0; index < picket_.beaches().size(); ++index) {
      const geo::BeachId beach = picket_.beaches()[index];
      for (std::size_t troops = 0; troops < stakes_.troop_count(); ++troops) {
        payoffs[beach * stakes_.troop_count() + troops] = stakes_.worth(troops, beach, on_london, picket_.cover(index));
      }
    }
    for (std::size_t index = 0; index < targets_.size(); ++index) {
      earned[index] = payoff_of(stakes_, targets_[index], payoffs);
      mean_mix[index] += mix[index] * round / (rounds * (rounds + 1) / 2.0);
    }
    const double expected = std::inner_product(mix.begin(), mix.end(), earned.begin(), 0.0);
    for (std::size_t index = 0; index < targets_.size(); ++index)
      regrets[index] = std::max(0.0, regrets[index] + earned[index] - expected);
    const double total = std::accumulate(regrets.begin(), regrets.end(), 0.0);
    for (std::size_t index = 0; index < targets_.size() && total > 0; ++index) mix[index] = regrets[index] / total;
  }

  LandingMixes mixes;
  for (const auto& [stations, weight] : replies) mixes.deployments.push_back({stations, weight});
  assess(mean_mix, mixes);
  return mixes;
}

// Each unit is placed where it does most, and then each in turn is lifted and placed again.
double LandingGame::thorough_reply(LandingMixes& mixes) {
  constexpr int passes = 3;
  double least = 3;
  for (int on_london = 0; on_london <= stakes_.most_british(); ++on_london) {
    picket_.expect(landings_, on_london);
    std::vector<double>& threat = mixes.threat.emplace_back(1, picket_.payoff());
    std::vector<std::size_t> stations;
    for (int unit = on_london; unit < units_; ++unit) {
      stations.push_back(picket_.add_best());
      threat.push_back(picket_.payoff());
    }
    for (int pass = 0; pass < passes; ++pass) {
      for (std::size_t& station : stations) {
        picket_.add(station, -1);
        station = picket_.add_best();
      }
    }
    least = std::min(least, picket_.payoff());
  }
  return least;
}

// At every beach of the map, and not only those that France was given to choose from.
Payoffs LandingGame::mean_payoffs(const std::vector<Deployment>& deployments) const {
  const std::size_t kinds = stakes_.troop_count();
  Payoffs mean(beach_count_ * kinds);
  std::vector<double> garrisons(stakes_.most_british() + 1);
  std::vector<int> cover(beach_count_);
  for (const Deployment& deployment : deployments) {
    const double share = deployment.weight / (rounds * (rounds + 1) / 2.0);
    const int on_london = units_ - static_cast<int>(deployment.stations.size());
    garrisons[on_london] += share;
    const std::vector<geo::BeachId> covered = watch_->covered_by(deployment.stations);
    for (const geo::BeachId beach : covered) {
      for (std::size_t troops = 0; troops < kinds; ++troops) {
        mean[beach * kinds + troops] += share * (stakes_.worth(troops, beach, on_london, cover[beach] + 1) -
                                                 stakes_.worth(troops, beach, on_london, cover[beach]));
      }
      ++cover[beach];
    }
    for (const geo::BeachId beach : covered) cover[beach] = 0;
  }
  for (std::size_t on_london = 0; on_london < garrisons.size(); ++on_london) {
    if (garrisons[on_london] == 0) continue;
    const Payoffs open = unguarded(static_cast<int>(on_london));
    for (std::size_t index = 0; index < mean.size(); ++index) mean[index] += garrisons[on_london] * open[index];
  }
  return mean;
}

void LandingGame::assess(const std::vector<double>& mix, LandingMixes& mixes) {
  const Payoffs mean = mean_payoffs(mixes.deployments);
  double value = 0;
  for (std::size_t index = 0; index < targets_.size(); ++index) {
    value += mix[index] * payoff_of(stakes_, targets_[index], mean);
    mixes.targets.emplace_back(targets_[index], mix[index]);
  }
  const Payoffs open = unguarded(0);
  const auto kinds = static_cast<std::ptrdiff_t>(stakes_.troop_count());
  for (std::size_t index = 0; index < beach_count_; ++index) {
    const auto beach = static_cast<geo::BeachId>(index);
    mixes.french_gain = std::max(mixes.french_gain, payoff_of(stakes_, beach, mean) - value);
    const auto sum = [&](const Payoffs& payoffs) {
      return std::accumulate(payoffs.begin() + beach * kinds, payoffs.begin() + (beach + 1) * kinds, 0.0);
    };
    mixes.spared.push_back(sum(open) > 0 ? static_cast<float>(sum(mean) / sum(open)) : 1);
  }
  spread(mix);
  mixes.british_gain = std::max(0.0, value - thorough_reply(mixes));
}

}  // namespace

LandingMixes solve_landing_game(const State& turn, const Prospects& prospects, const Shores& shores,
                                const Watch& watch) {
  return LandingGame(turn, prospects, shores, watch).solve();
}

}  // namespace leeward::solver
