#include "solver/landing_game.hpp"

#include <algorithm>

#include "solver/matrix_game.hpp"
#include "solver/picket.hpp"

namespace leeward::solver {
namespace {

// Both best replies together may gain this share of the game's value.
constexpr double tolerable_gain = 0.005;
constexpr int most_sittings = 12;
constexpr std::size_t first_targets = 200;
constexpr std::size_t new_targets = 80;
constexpr int new_deployments = 40;
constexpr int rounds_to_a_deployment = 3;
constexpr int rounds_to_settle = 100;
// Of beaches this close together in their order along the shore, a sitting takes up only the best.
constexpr std::size_t neighbourhood = 8;
// Britain tries every size of London's garrison this often, and otherwise only those that have lately been best.
constexpr int replies_between_reviews = 10;
// A choice with less of the mix than this is dropped from it.
constexpr double least_share = 1e-5;
constexpr double whole_mix = 1 << 24;

using Stations = std::vector<std::size_t>;

// A double oracle. The game is solved between a few targets and deployments, each side adds its best replies to the
// other's mix, and so on until neither has much to gain.
class LandingGame {
 public:
  LandingGame(const Stakes& stakes, const Watch& watch, int units)
      : stakes_(&stakes),
        watch_(&watch),
        units_(units),
        cover_(stakes.beach_count()),
        last_best_(stakes.most_british() + 1) {}

  LandingMixes solve(const LandingMixes* like);

 private:
  int on_london(const Stations& stations) const { return units_ - static_cast<int>(stations.size()); }
  std::vector<float> payoffs(std::span<const geo::BeachId> targets, const Stations& stations);
  void add_targets(const std::vector<geo::BeachId>& targets);
  void add_deployment(const Stations& stations);
  std::vector<geo::BeachId> tempting(std::vector<double> worth, double least, std::size_t most) const;
  Stations reply(Picket& picket, const Payoffs& landings);
  double thorough_reply(Picket& picket, const Payoffs& landings, LandingMixes& mixes);
  LandingMixes mixes_so_far() const;

  const Stakes* stakes_;
  const Watch* watch_;
  int units_;
  MatrixGame game_;
  std::vector<geo::BeachId> targets_;
  std::vector<Stations> deployments_;
  std::vector<int> cover_;  // By beach. All 0 between calls.
  int replies_ = 0;
  std::vector<int> last_best_;  // By the units on London.
};

std::vector<float> LandingGame::payoffs(std::span<const geo::BeachId> targets, const Stations& stations) {
  const std::vector<geo::BeachId> covered = watch_->covered_by(stations);
  for (const geo::BeachId beach : covered) ++cover_[beach];
  std::vector<float> found;
  found.reserve(targets.size());
  for (const geo::BeachId target : targets) {
    double total = 0;
    for (const Stakes::Share& share : stakes_->shares(target))
      total += share.chance * stakes_->worth(share.troops, share.beach, on_london(stations), cover_[share.beach]);
    found.push_back(static_cast<float>(total));
  }
  for (const geo::BeachId beach : covered) cover_[beach] = 0;
  return found;
}

void LandingGame::add_targets(const std::vector<geo::BeachId>& targets) {
  std::vector<std::vector<float>> rows(targets.size());
  for (const Stations& stations : deployments_) {
    const std::vector<float> column = payoffs(targets, stations);
    for (std::size_t row = 0; row < rows.size(); ++row) rows[row].push_back(column[row]);
  }
  for (const std::vector<float>& row : rows) game_.add_row(row);
  targets_.insert(targets_.end(), targets.begin(), targets.end());
}

void LandingGame::add_deployment(const Stations& stations) {
  if (std::find(deployments_.begin(), deployments_.end(), stations) != deployments_.end()) return;
  deployments_.push_back(stations);
  game_.add_column(payoffs(targets_, stations));
}

// The best of the beaches that are worth `least` and are not yet targets.
std::vector<geo::BeachId> LandingGame::tempting(std::vector<double> worth, double least, std::size_t most) const {
  for (const geo::BeachId target : targets_) worth[target] = -1;
  std::vector<std::pair<double, geo::BeachId>> peaks;
  for (std::size_t first = 0; first < worth.size(); first += neighbourhood) {
    const std::span<const double> near = std::span(worth).subspan(first, std::min(neighbourhood, worth.size() - first));
    const auto peak = std::max_element(near.begin(), near.end());
    if (*peak >= least) peaks.emplace_back(-*peak, static_cast<geo::BeachId>(first + (peak - near.begin())));
  }
  std::sort(peaks.begin(), peaks.end());
  std::vector<geo::BeachId> found;
  for (std::size_t index = 0; index < std::min(most, peaks.size()); ++index) found.push_back(peaks[index].second);
  return found;
}

Stations LandingGame::reply(Picket& picket, const Payoffs& landings) {
  const bool review = replies_++ % replies_between_reviews == 0;
  Stations best;
  double least = 3;
  for (int garrison = stakes_->most_british(); garrison >= 0; --garrison) {
    if (!review && last_best_[garrison] + replies_between_reviews < replies_) continue;
    picket.expect(landings, garrison);
    Stations trial;
    for (int unit = garrison; unit < units_; ++unit) trial.push_back(picket.add_best());
    const double payoff = picket.payoff();
    if (payoff < least) best = trial;
    least = std::min(least, payoff);
  }
  last_best_[on_london(best)] = replies_;
  return best;
}

// Each unit is placed where it does most, and then each in turn is lifted and placed again.
double LandingGame::thorough_reply(Picket& picket, const Payoffs& landings, LandingMixes& mixes) {
  constexpr int passes = 3;
  Stations best;
  double least = 3;
  for (int garrison = 0; garrison <= stakes_->most_british(); ++garrison) {
    picket.expect(landings, garrison);
    std::vector<double>& threat = mixes.threat.emplace_back(1, picket.payoff());
    Stations stations;
    for (int unit = garrison; unit < units_; ++unit) {
      stations.push_back(picket.add_best());
      threat.push_back(picket.payoff());
    }
    for (int pass = 0; pass < passes; ++pass) {
      for (std::size_t& station : stations) {
        picket.add(station, -1);
        station = picket.add_best();
      }
    }
    if (picket.payoff() < least) best = stations;
    least = std::min(least, picket.payoff());
  }
  add_deployment(best);
  return least;
}

LandingMixes LandingGame::mixes_so_far() const {
  LandingMixes mixes;
  const std::vector<double> french = game_.rows().mean();
  double total = 0;
  for (std::size_t index = 0; index < targets_.size(); ++index) {
    if (french[index] >= least_share) total += mixes.targets.emplace_back(targets_[index], french[index]).second;
  }
  for (auto& target : mixes.targets) target.second /= total;
  std::sort(mixes.targets.begin(), mixes.targets.end());
  const std::vector<double> british = game_.columns().mean();
  for (std::size_t index = 0; index < deployments_.size(); ++index) {
    if (british[index] >= least_share)
      mixes.deployments.push_back({deployments_[index], static_cast<std::uint32_t>(british[index] * whole_mix)});
  }
  return mixes;
}

LandingMixes LandingGame::solve(const LandingMixes* like) {
  const Payoffs open = stakes_->unguarded(0);
  if (like != nullptr) {
    std::vector<geo::BeachId> targets;
    targets.reserve(like->targets.size());
    for (const auto& target : like->targets) targets.push_back(target.first);
    add_targets(targets);
    for (const Deployment& deployment : like->deployments) add_deployment(deployment.stations);
  } else {
    add_targets(tempting(stakes_->by_target(open), 0, first_targets));
    add_deployment(Stations(static_cast<std::size_t>(units_ - stakes_->most_british())));
  }

  Payoffs landings;
  for (int sitting = 1;; ++sitting) {
    Picket picket(*stakes_, *watch_, stakes_->landfalls(targets_));
    for (int count = 0; count < new_deployments && (sitting > 1 || like == nullptr); ++count) {
      game_.play(rounds_to_a_deployment);
      stakes_->spread(targets_, game_.rows().latest(), landings);
      add_deployment(reply(picket, landings));
    }
    game_.forget();
    game_.play(rounds_to_settle);

    LandingMixes mixes = mixes_so_far();
    const Payoffs guarded = stakes_->against(*watch_, mixes.deployments, units_);
    const std::vector<double> worth = stakes_->by_target(guarded);
    double value = 0;
    for (const auto& [target, share] : mixes.targets) value += share * worth[target];
    mixes.french_gain = std::max(0.0, *std::max_element(worth.begin(), worth.end()) - value);
    stakes_->spread(targets_, game_.rows().mean(), landings);
    mixes.british_gain = std::max(0.0, value - thorough_reply(picket, landings, mixes));
    if (sitting == most_sittings || mixes.french_gain + mixes.british_gain <= tolerable_gain * value) {
      mixes.spared = stakes_->spared(guarded, open);
      return mixes;
    }
    add_targets(tempting(worth, value, new_targets));
  }
}

}  // namespace

std::vector<LandingMixes> solve_landing_games(std::span<const State> turns, const Prospects& prospects,
                                              const Shores& shores, const Watch& watch) {
  std::vector<LandingMixes> solved;
  Stakes stakes(turns.front(), prospects, shores);
  for (const State& turn : turns) {
    if (!solved.empty()) stakes.weigh_for(turn, prospects);
    LandingGame game(stakes, watch, turn.rules().british_units);
    solved.push_back(game.solve(solved.empty() ? nullptr : &solved.back()));
  }
  return solved;
}

LandingMixes solve_landing_game(const State& turn, const Prospects& prospects, const Shores& shores,
                                const Watch& watch) {
  return solve_landing_games({&turn, 1}, prospects, shores, watch).front();
}

}  // namespace leeward::solver
