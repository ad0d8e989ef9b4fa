#include "company/position.hpp"

#include <algorithm>

#include "battle/charge.hpp"
#include "battle/leg.hpp"
#include "battle_game/battle_game.hpp"
#include "company/troops.hpp"

namespace leeward::company {
namespace {

void add_once(std::vector<ChairIndex>& chairs, ChairIndex chair) {
  if (!is_among(chair, chairs)) chairs.push_back(chair);
}

bool has_a_choice(const battle::State& state, const battle::Brigade& brigade) {
  for (battle::PieceId piece = brigade.brigadier; piece < brigade.end; ++piece) {
    if (state.stage == battle::Stage::Declare ? !battle::charges_open_to(state, piece).empty()
                                              : battle::may_move(state, piece))
      return true;
  }
  return false;
}

// A brigade that has used up its move is still waited for, since its leader may want to undo.
std::vector<ChairIndex> team_mates_due(const Minutes& minutes, const battle::State& state) {
  std::vector<ChairIndex> due;
  for (std::size_t id = 0; id < state.scenario->brigades.size(); ++id) {
    const battle::Brigade& brigade = state.scenario->brigades[id];
    const Progress progress = minutes.field.progress.at(id);
    if (brigade.side != state.active || progress == Progress::Done) continue;
    if (progress == Progress::Begun || has_a_choice(state, brigade))
      add_once(due, leader_of(minutes, state, static_cast<battle::BrigadeId>(id)));
  }
  return due;
}

std::vector<ChairIndex> due_in_battle(const Minutes& minutes, const battle::State& state, Side side) {
  const auto leader_of_piece = [&](battle::PieceId piece) {
    return leader_of(minutes, state, state.profile(piece).brigade);
  };
  switch (state.stage) {
    case battle::Stage::ChooseRoute: return {leader_of(minutes, state, state.brigade)};
    case battle::Stage::Aim: return {field_commander(minutes, side)};
    case battle::Stage::Breakthrough: return {leader_of_piece(state.piece)};
    case battle::Stage::TakeGround: {
      const ChairIndex first = leader_of_piece(state.melee.fighters[0]);
      return {first == leader_of_piece(state.melee.fighters[1]) ? first : field_commander(minutes, side)};
    }
    case battle::Stage::Declare: return team_mates_due(minutes, with_charges(state, minutes.field.charges));
    default: return team_mates_due(minutes, state);
  }
}

std::vector<ChairIndex> due_in_campaign(const Roster& roster, const Position& now, Side side) {
  const campaign::State& state = *now.campaign;
  const bool at_sea = now.awaits_ruling() && now.proceedings->encounter()->at_sea();
  if (side == Side::British || state.stage == campaign::Stage::Plan || at_sea) return {roster.commander_of(side)};
  if (state.stage != campaign::Stage::Orders) return {general_of(roster, state.force(state.acting))};
  std::vector<ChairIndex> due;
  for (const campaign::Force& force : state.forces) {
    if (force.standing == campaign::Standing::Active) add_once(due, general_of(roster, force));
  }
  return due;
}

}  // namespace

Position::Position(const session::Session& played)
    : session(&played),
      side(side_of(played.game().to_act())),
      proceedings(contact_game::proceedings_of(played.game())) {
  const session::Playable* game = &played.game();
  if (const auto* teller = dynamic_cast<const campaign_game::Campaign*>(&game->teller())) campaign = &teller->state();
  if (proceedings != nullptr && proceedings->fight() != nullptr) {
    game = &proceedings->fight()->battle();
    fight = proceedings->fight()->number();
  }
  table = battle_game::scenario_of(*game);
  if (!table) return;
  battle_in_play = game;
  battle = &battle_game::state_of(*game);
}

bool Position::is_simultaneous() const {
  using battle::Stage;
  return battle != nullptr &&
         (battle->stage == Stage::Deploy || battle->stage == Stage::Move || battle->stage == Stage::Declare);
}

ChairIndex general_of(const Roster& roster, const campaign::Force& force) {
  return roster.acting_for(force.leader.post == campaign::Post::Second ? roster.find("second")
                                                                       : roster.commander_of(Side::French));
}

ChairIndex field_commander(const Minutes& minutes, Side side) {
  const ChairIndex chair = minutes.field.commanders[side];
  return chair == no_chair ? chair : minutes.roster.acting_for(chair);
}

ChairIndex leader_of(const Minutes& minutes, const battle::State& state, battle::BrigadeId brigade) {
  const ChairIndex chair = minutes.field.leaders.at(brigade);
  if (chair != no_chair && !minutes.roster.chairs[chair].is_empty()) return chair;
  return field_commander(minutes, state.scenario->brigades[brigade].side);
}

Brigades brigades_of(const Minutes& minutes, const battle::State& state, ChairIndex chair) {
  Brigades brigades;
  for (std::size_t id = 0; id < state.scenario->brigades.size(); ++id)
    brigades[id] = leader_of(minutes, state, static_cast<battle::BrigadeId>(id)) == chair;
  return brigades;
}

std::vector<ChairIndex> chairs_due(const Minutes& minutes, const Position& now) {
  if (!now.side || now.is_unseated()) return {};
  if (minutes.motion) return {minutes.roster.commander_of(Side::British)};
  if (now.fighting()) return due_in_battle(minutes, *now.battle, *now.side);
  if (now.battle != nullptr) return {field_commander(minutes, Side::French)};
  return due_in_campaign(minutes.roster, now, *now.side);
}

bool is_among(ChairIndex chair, const std::vector<ChairIndex>& chairs) {
  return std::find(chairs.begin(), chairs.end(), chair) != chairs.end();
}

}  // namespace leeward::company
