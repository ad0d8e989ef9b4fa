#include "battle_search/situation.hpp"

#include <limits>

namespace leeward::battle_search {
namespace {

constexpr double width_of_a_lane = 1.5 * inch;
constexpr double width_of_a_march = 3 * inch;
// A battalion on its last box has no dice at all.
constexpr double least_dice = 0.1;

}  // namespace

Situation::Situation(const State& state, Front& front, const Footing& weights, const Posting& posting)
    : state_(state), front_(front), weights_(weights), posting_(posting) {
  look_about();
  if (nearest_ != nullptr) size_up();
}

void Situation::look_about() {
  const double horizon = stride(state_) + striking_distance(state_);
  const bool has_town = posting_.objective != no_town;
  if (has_town) town_ = state_.scenario->towns[posting_.objective].box();
  guarding_ = has_town && state_.towns[posting_.objective].owner == state_.active;
  const PieceId keeper = has_town && !guarding_ ? battle_ai::keeper_of(state_, posting_.objective) : no_piece;
  double least = horizon;
  for (Foe& foe : front_.foes) {
    const double away = gap(foe.box, own_.centre);
    if (away > horizon || near_.room() == 0) continue;
    Near& near = near_.push_back({.foe = &foe, .keeper = foe.id == keeper});
    if (town_ && guarding_ && foe.reach > 0 && gap(*town_, foe.box.centre) < foe.reach + 2 * inch) {
      near.menace = true;
      near.approach = {foe.box.centre, town_->centre};
      near.worth = weights_.fire_on_a_menace;
    }
    if (near.keeper) near.worth = weights_.fire_on_a_keeper;
    if (away <= least) nearest_ = &foe;
    least = std::min(least, away);
  }
}

void Situation::size_up() {
  const battle::Rules& rules = state_.rules();
  const int stands = state_.profile(posting_.unit).stands;
  for (const Formation formation : {Formation::Line, Formation::Assault}) {
    Figures& figures = figures_[static_cast<std::size_t>(formation)];
    const int firing = firing_stands(rules, formation, stands);
    figures = {shot_terms(rules, firing, false).chance().chance(), shot_terms(rules, firing, true).chance().chance(),
               battle_ai::mean_dice(strike_terms(
                   rules, {.level = state_.level(posting_.unit), .stands = stands, .formation = formation})),
               state_.scenario->footprint(posting_.unit, {.at = {}, .formation = formation})};
  }
  state_.each_near(own_.bounds().grown(stride(state_)), [&](PieceId id) {
    if (battle_ai::is_friend(state_, id) && state_.profile(id).kind == Kind::Battalion &&
        gap(own_, position(state_, id)) < stride(state_))
      ++company_;
  });
  if (!town_) return;
  const double moves_needed = gap(*town_, own_.centre) / stride(state_);
  const double spare = std::max(0.0, moves_to_come_ + 1 - moves_needed);
  pull_ =
      guarding_ ? weights_.a_move_from_the_ward : weights_.a_move_from_the_prize * (1 + weights_.haste / (1 + spare));
  pull_ *= posting_.boldness;
  if (moves_to_come_ == 0 && !guarding_) pull_ = 0;
}

double Situation::charge_range(Formation formation) const {
  const double reforming = stride(state_) * state_.rules().movement.formation_change.chance();
  return striking_distance(state_) - 0.7 * inch - (formation == Formation::Line ? reforming : 0);
}

Vec Situation::aim_from(Vec at) const {
  const Foe* faced = nearest_;
  double best = -std::numeric_limits<double>::max();
  for (const Near& near : near_) {
    const double away = gap(near.foe->box, at) / range_;
    const double interest = away < 1.05 ? near.worth + 1 - away / 2 : -away;
    if (interest > best) faced = near.foe;
    best = std::max(best, interest);
  }
  return best < -1.5 && town_ ? town_->centre : faced->box.centre;
}

double Situation::fire_on(Vec at) const {
  double fire = 0;
  for (const Near& near : near_) {
    if (near.foe->bears_on(at))
      fire += near.foe->fire * (near.foe->engaged ? weights_.under_shared_fire : weights_.under_fire);
  }
  return fire;
}

Place Situation::weighed(Place place) const {
  const Figures& figures = figures_of(place.formation);
  const Vec front = place.at + place.forward * figures.box.half_depth;
  double ready = 0;
  double first = 0;  // The dice of the two strongest that could charge it.
  double second = 0;
  double barring = 0;
  for (const Near& near : near_) {
    const Foe& foe = *near.foe;
    const Vec way = foe.box.nearest_to(front) - front;
    const double away = length(way);
    const double shot = near.worth * (foe.in_cover ? figures.at_cover : figures.in_the_open);
    if (away < range_ && shot > place.shot && dot(way, place.forward) > away * 0.6) {
      place.shot = shot;
      place.target = &foe;
    }
    if (away < charge_range(place.formation))
      ready = std::max(ready, near.keeper ? weights_.ready_for_a_keeper : weights_.ready_for_another);
    if (away < foe.reach) {
      second = std::max(second, std::min(first, foe.dice));
      first = std::max(first, foe.dice);
    }
    if (near.menace && !foe.barred && near.approach.passes(place.at, width_of_a_march)) ++barring;
  }
  const double odds = (first + second) / std::max(figures.dice, least_dice);
  const double danger = odds * odds / (odds * odds + 1) * 2 / (company_ + 1);
  if (moves_to_come_ <= 1) ready *= weights_.ready_at_the_last * moves_to_come_;
  if (enemy_moves_ == 1) barring *= weights_.in_the_way_at_the_last;
  place.worth = place.shot + ready + barring * weights_.in_the_enemys_way -
                (fire_on(place.at) + danger * weights_.open_to_a_charge) / posting_.boldness + worth_of_ground(place);
  return place;
}

double Situation::worth_of_ground(const Place& place) const {
  double worth = place.stays ? weights_.standing_still : 0;
  if (place.formation == Formation::Assault) worth += weights_.column;
  for (const Lane& lane : front_.lanes) {
    if (lane.passes(place.at, width_of_a_lane)) worth -= weights_.masking_a_friend;
  }
  if (!town_) return worth;
  const double near_enough = (guarding_ ? weights_.near_enough_the_ward : weights_.near_enough_the_prize) * inch;
  return worth - pull_ * std::max(0.0, gap(*town_, place.at) - near_enough) / stride(state_);
}

void Situation::settle(const Place& place) {
  if (place.target != nullptr) front_.lanes.push_back({place.at, place.target->box.nearest_to(place.at)});
  for (const Near& near : near_) {
    near.foe->engaged = near.foe->engaged || near.foe->bears_on(place.at);
    near.foe->barred = near.foe->barred || (near.menace && near.approach.passes(place.at, width_of_a_march));
  }
}

}  // namespace leeward::battle_search
