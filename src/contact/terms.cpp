#include "contact/terms.hpp"

namespace leeward::contact {

bool Clause::is_met(bool holds_key, int points) const {
  const bool enough_points = !least_points || points >= *least_points;
  if (key == Key::Needed) return holds_key && enough_points;
  return enough_points || (key == Key::Enough && holds_key);
}

std::size_t clause_met(const Terms& terms, bool holds_key, int points) {
  std::size_t clause = 0;
  while (clause + 1 < terms.clauses.size() && !terms.clauses[clause].is_met(holds_key, points)) ++clause;
  return clause;
}

Standing standing_of(const Terms& terms, const battle::State& battle) {
  Standing standing;
  const std::vector<battle::Town>& towns = battle.scenario->towns;
  for (std::size_t town = 0; town < towns.size(); ++town) {
    if (towns[town].name == terms.key_place) standing.holds_key = battle.towns[town].owner == Side::French;
  }
  for (battle::PieceId id = 0; id < battle.scenario->piece_count(); ++id) {
    if (!battle.is_unit(id)) continue;
    const Side side = battle.profile(id).side;
    standing.hits[side] += battle.pieces[id].hits;
    if (battle.pieces[id].where == battle::Whereabouts::Lost) ++standing.units_lost[side];
  }
  standing.place_points = battle.points(Side::French);
  standing.points = standing.place_points + terms.hit_given * standing.hits.british -
                    terms.hit_taken * standing.hits.french +
                    terms.unit_lost * (standing.units_lost.british - standing.units_lost.french);
  standing.clause = clause_met(terms, standing.holds_key, standing.points);
  standing.score = terms.clauses[standing.clause].score;
  return standing;
}

}  // namespace leeward::contact
