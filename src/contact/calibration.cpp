#include "contact/calibration.hpp"

#include <algorithm>
#include <array>

#include "contact/engagement.hpp"
#include "contact/lore.hpp"

namespace leeward::contact {
namespace {

// Regulars and irregulars.
constexpr auto forces_tried = std::to_array<std::pair<int, int>>({{1, 0}, {1, 1}, {2, 3}, {8, 2}, {2, 18}});

// Shots and charges are offered ready made, so a whole card or phase of them is one order.
std::uint64_t orders_in(const battle::Step& step) {
  if (const auto* moves = std::get_if<battle::Moves>(&step)) return moves->list.size();
  return std::holds_alternative<battle::Done>(step) ? 1 : 0;
}

}  // namespace

Trial& Trial::operator+=(const Trial& other) {
  rows.resize(std::max(rows.size(), other.rows.size()));
  for (std::size_t row = 0; row < other.rows.size(); ++row) rows[row] += other.rows[row];
  battles += other.battles;
  keys_held += other.keys_held;
  french_orders += other.french_orders;
  dice += other.dice;
  return *this;
}

Calibration::Calibration(campaign::Scenario scenario) : scenario_(std::move(scenario)) {
  scenario_.generals.clear();
  for (int rating = -campaign::best_rating; rating <= campaign::best_rating; ++rating)
    scenario_.generals.push_back({"Leblanc", "", {rating, rating}});
}

std::vector<Fortune> Calibration::all_fortunes() const {
  std::vector<Fortune> fortunes;
  for (int rating = -campaign::best_rating; rating <= campaign::best_rating; ++rating) {
    for (int momentum = 0; momentum <= scenario_.rules.most_momentum; ++momentum) {
      for (int british = 0; british <= scenario_.rules.british_units; ++british)
        fortunes.push_back({rating, momentum, british});
    }
  }
  return fortunes;
}

// Away from London if the map allows, so that the place adds no modifier.
campaign::Place Calibration::far_beach(std::size_t from) const {
  const campaign::Map& map = scenario_.map;
  const std::size_t count = map.coast->beaches().size();
  std::size_t step = 0;
  const auto shore = [&] { return map.shore(static_cast<geo::BeachId>((from + step) % count)); };
  while (step < count && scenario_.near_london(shore().at)) ++step;
  return shore();
}

Situation Calibration::situation_at(const Case& of, const Fortune& fortune, const campaign::Place& place,
                                    int quarter) const {
  campaign::State state(scenario_);
  campaign::Force force;
  force.place = place;
  force.leader.general = static_cast<campaign::GeneralId>(fortune.rating + campaign::best_rating);
  force.regulars = static_cast<std::int16_t>(of.regulars);
  force.irregulars = static_cast<std::int16_t>(of.irregulars);
  force.momentum = static_cast<std::int16_t>(fortune.momentum);
  state.acting = state.forces.push_back(force).id;
  for (int unit = 0; unit < fortune.british_units; ++unit) state.zones.push_back(place);
  state.stage = campaign::Stage::Roll;
  state.roll = roll_of(of.kind);
  state.quarter = static_cast<std::uint8_t>(quarter);
  const std::optional<Situation> rolled_for = situation_of(state);
  return rolled_for ? *rolled_for : situation_on_the_beach(state);
}

std::vector<Case> Calibration::cases(Kind kind) const {
  const campaign::Place place = far_beach(0);
  std::vector<Case> cases;
  for (const auto& force : forces_tried) {
    const auto first = static_cast<std::ptrdiff_t>(cases.size());
    const Case blank{kind, force.first, force.second, 0, 0, {}, {}};
    for (const Fortune& fortune : all_fortunes()) {
      const Situation met = situation_at(blank, fortune, place, 0);
      const Case found{kind, force.first, force.second, met.modifier, met.modifier, met.stakes, {}};
      auto alike =
          std::find_if(cases.begin() + first, cases.end(), [&](const Case& c) { return same_chances(c, found); });
      if (alike == cases.end()) alike = cases.insert(alike, found);
      alike->least_modifier = std::min(alike->least_modifier, met.modifier);
      alike->most_modifier = std::max(alike->most_modifier, met.modifier);
      alike->fortunes.push_back(fortune);
    }
  }
  const auto order = [](const Case& c) { return std::pair(c.least_modifier, c.regulars + c.irregulars); };
  std::sort(cases.begin(), cases.end(), [&](const Case& a, const Case& b) { return order(a) < order(b); });
  return cases;
}

Situation Calibration::situation(const Case& of, std::uint64_t variety) const {
  Lots lots(variety, Draw::Case);
  const campaign::Map& map = scenario_.map;
  const Fortune& fortune = of.fortunes[lots.below(of.fortunes.size())];
  const bool in_a_town = of.kind == Kind::Attack || (of.kind == Kind::Defence && !lots.one_in(3));
  if (!in_a_town) return situation_at(of, fortune, far_beach(lots.below(map.coast->beaches().size())), 0);
  const auto town = lots.one_in(4) ? map.london : static_cast<campaign::SiteId>(lots.below(map.sites.size()));
  return situation_at(of, fortune, map.town(town), static_cast<int>(lots.below(map.quarters.size())));
}

Trial Calibration::trial(const Case& of, std::uint64_t variety, int battles, BySide<battle_ai::Player> players) const {
  const Situation met = situation(of, variety);
  const Engagement engagement = draw_up(met, variety);
  const battle::Scenario table = battle_scenario::compile(setup_of(engagement.scenario));
  Trial trial{std::vector<std::uint64_t>(met.stakes.size())};
  const auto count = [&](const battle::State& state, const battle::Step& step) {
    if (state.to_act() == Actor::Chance) ++trial.dice;
    if (state.to_act() == Actor::French) trial.french_orders += orders_in(step);
  };
  Lots lots(variety, Draw::Trial);
  for (int battle = 0; battle < battles; ++battle) {
    const Standing end =
        standing_of(engagement.terms, battle_ai::play_out(battle::State(table), players, lots.seed(), count));
    ++trial.rows[row_of(met.stakes, end.score)];
    ++trial.battles;
    if (end.holds_key) ++trial.keys_held;
  }
  return trial;
}

bool same_chances(const Case& one, const Case& other) {
  if (one.kind == Kind::Beach) return one.least_modifier == other.least_modifier;
  return std::equal(one.stakes.begin(), one.stakes.end(), other.stakes.begin(),
                    [](const Stake& a, const Stake& b) { return a.faces == b.faces; });
}

double gap_of(const Case& of, const Trial& trial) {
  if (of.kind == Kind::Beach) return trial.frequency(campaign::saved_on_beach);
  double gap = 0;
  for (std::size_t row = 0; row < of.stakes.size(); ++row)
    gap = std::max(gap, std::abs(trial.frequency(row) - of.stakes[row].chance()));
  return gap;
}

}  // namespace leeward::contact
