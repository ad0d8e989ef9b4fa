#include "company/computer.hpp"

#include <algorithm>

#include "background/back_room.hpp"
#include "battle_game/opponent.hpp"
#include "campaign_game/campaign_game.hpp"
#include "company/staff.hpp"
#include "company/steps.hpp"
#include "company/troops.hpp"
#include "text/names.hpp"

namespace leeward::company {
namespace {

std::vector<std::string> usual_first(std::vector<std::string> names) {
  std::erase(names, contact_game::usual_opponent);
  names.emplace(names.begin(), contact_game::usual_opponent);
  return names;
}

bool has_people_in_the_field(const Minutes& minutes, const battle::State& state, Side side) {
  for (std::size_t id = 0; id < state.scenario->brigades.size(); ++id) {
    const ChairIndex leader = leader_of(minutes, state, static_cast<battle::BrigadeId>(id));
    if (leader != no_chair && minutes.roster.chairs[leader].side == side &&
        minutes.roster.chairs[leader].computer.empty())
      return true;
  }
  return false;
}

// A commander fires his human team-mates' troops as they have ordered.
bool follows_standing_orders(const Minutes& minutes, const Position& now) {
  return now.battle->stage == battle::Stage::Aim && !now.is_unseated() &&
         has_people_in_the_field(minutes, *now.battle, now.battle->deck.side);
}

session::Thought thought_in_battle(const Minutes& minutes, const Position& now, const Turn& turn) {
  const battle::State view = view_for_leader(*now.battle, turn.brigades);
  if (follows_standing_orders(minutes, now)) {
    const auto shots = standing_orders(minutes.field, view).suggested(view);
    return [answer = battle_game::write_action(battle_game::firing(shots), view)](const session::Effort& /*effort*/) {
      return answer;
    };
  }
  return [keep_alive = now.table, view, turn, declared = minutes.field.charges,
          generator = now.session->whim()](const session::Effort& effort) {
    Generator whim = generator;
    battle_game::Action action = battle_game::action_of_opponent(turn.opponent, view, whim, effort);
    return battle_game::write_action(share_of(std::move(action), view, turn.brigades, declared), view);
  };
}

}  // namespace

// Each of the campaign's opponents has a namesake in the battle, who fights its contacts.
const std::vector<std::string>& opponents_for(const Position& now) {
  static const std::vector<std::string> of_campaign = usual_first(text::names_of(campaign_game::opponents()));
  static const std::vector<std::string> of_battle = usual_first(text::names_of(battle_game::opponents()));
  return now.campaign != nullptr ? of_campaign : of_battle;
}

std::optional<Turn> computer_turn(const Minutes& minutes, const Position& now) {
  if (now.side && now.is_unseated()) return Turn{now.session->player(*now.side), ~Brigades()};
  const std::vector<Chair>& chairs = minutes.roster.chairs;
  const std::vector<ChairIndex> due = chairs_due(minutes, now);
  const auto is_person = [&](ChairIndex chair) { return chairs[chair].computer.empty(); };
  if (due.empty() || !minutes.roster.is_sitting() || std::any_of(due.begin(), due.end(), is_person))
    return std::nullopt;
  Turn turn{chairs[due.front()].computer};
  for (const ChairIndex chair : due) {
    if (now.fighting() && chairs[chair].computer == turn.opponent)
      turn.brigades |= brigades_of(minutes, *now.battle, chair);
  }
  return turn;
}

std::optional<Json> ready_answer(const Minutes& minutes, const Position& now, const Turn& turn) {
  std::optional<Json> answer;
  if (now.fighting()) {
    if (!battle_game::Commander(turn.opponent).takes_thought(view_for_leader(*now.battle, turn.brigades)))
      answer.emplace(thought_in_battle(minutes, now, turn)({}));
    return answer;
  }
  try {
    Generator whim = now.session->whim();
    answer.emplace(now.session->game().opponent_action(turn.opponent, whim));
  } catch (const background::StillThinking&) {
    answer.reset();
  }
  return answer;
}

session::Thought thought_for(const Minutes& minutes, const Position& now, const Turn& turn) {
  if (now.fighting()) return thought_in_battle(minutes, now, turn);
  return [game = std::shared_ptr<const session::Playable>(now.session->game().copied()), opponent = turn.opponent,
          generator = now.session->whim()](const session::Effort& /*effort*/) {
    Generator whim = generator;
    return game->opponent_action(opponent, whim);
  };
}

void take_answer(Minutes& minutes, session::Session& session, const Turn& turn, const Json& answer) {
  if (const Position now(session); now.fighting() && !now.is_unseated()) {
    lead(minutes, session, turn.brigades, answer, std::nullopt);
  } else {
    take_step(minutes, session, answer);
  }
}

void gather_computer_proposals(Minutes& minutes, const Position& now) {
  if (now.campaign == nullptr || now.campaign->stage != campaign::Stage::Plan) return;
  Generator whim = now.session->whim();
  for (ChairIndex chair = 0; chair < minutes.roster.chairs.size(); ++chair) {
    const Chair& officer = minutes.roster.chairs[chair];
    const auto is_his = [chair](const Proposal& proposal) { return proposal.by == chair; };
    if (officer.role != Role::Staff || officer.computer.empty() ||
        std::any_of(minutes.proposals.begin(), minutes.proposals.end(), is_his))
      continue;
    try {
      propose(minutes, now, chair, now.session->game().opponent_action(officer.computer, whim));
    } catch (const background::StillThinking&) {
      continue;
    }
  }
}

// Its luck is not the game's, so it tells nothing of the dice or of what a computer would choose.
session::Thought hint_for(const Minutes& minutes, const Position& now, ChairIndex chair) {
  const Brigades own = brigades_of(minutes, *now.battle, chair);
  const Generator generator(0, Stream::Opponent, static_cast<std::uint64_t>(now.battle->half_bound() + 1));
  return [keep_alive = now.table, view = view_for_leader(*now.battle, own), own, declared = minutes.field.charges,
          generator, by_terms = now.fight != 0](const session::Effort& effort) {
    Generator whim = generator;
    Json hint = battle_game::hint_json(view, whim, effort);
    const battle_game::Action action = share_of(battle_game::read_action(hint.at("action"), view), view, own, declared);
    hint["action"] = battle_game::write_action(action, view);
    hint["moves"] = battle_game::stances_after(action, *view.scenario);
    if (by_terms) hint["why"] = hint.at("deed");
    return hint;
  };
}

}  // namespace leeward::company
