#include "contact/situation.hpp"

#include "campaign/british.hpp"
#include "campaign/modifiers.hpp"
#include "gazetteer/describe.hpp"

namespace leeward::contact {
namespace {

Ground ground_at(const campaign::Map& map, const campaign::Place& place) {
  if (!place.in_town()) return Ground::Village;
  if (place.town == map.london) return Ground::Quarter;
  return map.sites[place.town].port ? Ground::Port : Ground::Town;
}

Situation of_the_acting_force(const campaign::State& state, Kind kind) {
  const campaign::Map& map = state.map();
  const campaign::Force& force = state.force(state.acting);
  const campaign::Site& town =
      map.sites[force.place.in_town() ? force.place.town : gazetteer::nearest_town(map, force.place)];
  Situation situation;
  situation.kind = kind;
  situation.ground = ground_at(map, force.place);
  situation.place = gazetteer::name_of(map, force.place);
  situation.where = gazetteer::where(map, force.place);
  situation.town = town.name;
  situation.country = town.country;
  situation.regulars = force.regulars;
  situation.irregulars = force.irregulars;
  if (force.leader.general != campaign::stand_in)
    situation.general = state.scenario->generals[force.leader.general].name;
  situation.rating = campaign::rating_of(force.leader, *state.scenario);
  situation.momentum = force.momentum;
  situation.british_units = campaign::british_units_in_area(state, force.place);
  return situation;
}

std::optional<Kind> kind_of(campaign::Roll roll) {
  for (const Kind kind : {Kind::Skirmish, Kind::Defence, Kind::Attack}) {
    if (roll_of(kind) == roll) return kind;
  }
  return std::nullopt;
}

}  // namespace

std::optional<Situation> situation_of(const campaign::State& state) {
  const std::optional<Kind> kind = kind_of(state.roll);
  if (state.stage != campaign::Stage::Roll || !kind) return std::nullopt;
  Situation situation = of_the_acting_force(state, *kind);
  if (*kind == Kind::Skirmish) situation.ground = Ground::Village;
  if (*kind == Kind::Attack && situation.ground == Ground::Quarter)
    situation.place = state.map().quarters[state.quarter];
  const campaign::PendingRoll pending = state.pending_roll();
  situation.modifier = pending.total();
  situation.stakes = stakes_of(pending, state.rules());
  return situation;
}

Situation situation_on_the_beach(const campaign::State& state) {
  Situation situation = of_the_acting_force(state, Kind::Beach);
  situation.ground = Ground::Beach;
  situation.modifier = campaign::reception_roll(state, state.force(state.acting).place).total();
  situation.stakes = stakes_on_the_beach();
  return situation;
}

std::vector<Stake> stakes_of(const campaign::PendingRoll& pending, const campaign::Rules& rules) {
  std::vector<Stake> stakes;
  for (int score = campaign::die_faces; score >= 1; --score) {
    const campaign::Row& row = rules.table(pending.roll)[score - 1];
    if (stakes.empty() || stakes.back().row != row) stakes.push_back({score, row});
  }
  for (int face = 1; face <= campaign::die_faces; ++face) ++stakes[row_of(stakes, pending.score(face))].faces;
  return stakes;
}

std::size_t row_of(const std::vector<Stake>& stakes, int score) {
  std::size_t row = 0;
  while (row + 1 < stakes.size() && stakes[row + 1].score >= score) ++row;
  return row;
}

std::vector<Stake> stakes_on_the_beach() {
  return {{saved_on_the_beach, {campaign::Result::EnemyDispersed}}, {taken_on_the_beach, {campaign::Result::Captured}}};
}

}  // namespace leeward::contact
