#include "battle/course.hpp"

#include "battle/leg.hpp"

namespace leeward::battle {

Course course_of(const State& state, const Move& move) {
  const Piece& piece = state.pieces[move.piece];
  const Pose start = reformed(state, move.piece, move.to.formation);
  const Move turned{move.piece, {start.at, move.to.facing, move.to.formation}};
  const bool turns_first = start.in_town() || start.facing == move.to.facing ||
                           (cost_of(state, turned) <= piece.allowance && path_objection(state, turned).empty());
  return {turns_first ? turned.to : start, move.to};
}

Move as_open_ground(const State& state, const Move& move) {
  if (!move.to.in_town()) return move;
  const Pose& pose = state.pieces[move.piece].pose;
  const Point middle = state.scenario->towns[move.to.town].at;
  if (!pose.in_town()) return {move.piece, {middle, pose.facing, pose.formation}};
  return {move.piece, {middle, tabletop::bearing(vec(middle) - vec(pose.at)), Formation::Assault}};
}

}  // namespace leeward::battle
