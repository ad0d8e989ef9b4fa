#include "company/troops.hpp"

#include <fmt/format.h>

#include "battle_game/fields.hpp"
#include "battle_game/umpire.hpp"
#include "battle_narration/wording.hpp"
#include "company/steps.hpp"
#include "text/prose.hpp"

namespace leeward::company {
namespace {

using battle_game::Action;

void say_done(Field& field, const Brigades& own) {
  for (std::size_t id = 0; id < field.progress.size(); ++id) {
    if (own[id]) field.progress[id] = Progress::Done;
  }
}

void declare_charges(Field& field, const battle::State& state, const Brigades& own, Action action) {
  action.steps.pop_back();
  for (const battle::Step& step : action.steps)
    insist_on_own(state, state.active, own, std::get<battle::Charge>(step).unit);
  battle::State trial = with_charges(state, field.charges);
  std::vector<battle::Event> unheard;
  battle_game::carry_out(action, trial, unheard);
  field.charges.assign(trial.charges.begin(), trial.charges.end());
  say_done(field, own);
}

void move_troops(Minutes& minutes, session::Session& session, const Brigades& own, Action action,
                 std::optional<ChairIndex> author) {
  const battle::State& state = *Position(session).battle;
  const bool done = std::holds_alternative<battle::Done>(action.steps.back());
  if (done) action.steps.pop_back();
  Brigades moved;
  for (const battle::Step& step : action.steps) {
    for (const battle::Move& move : std::get<battle::Moves>(step).list) {
      insist_on_own(state, state.active, own, move.piece);
      moved.set(state.profile(move.piece).brigade);
    }
  }
  if (!action.steps.empty()) take_step(minutes, session, battle_game::write_action(action, state), author, true);
  for (std::size_t id = 0; id < minutes.field.progress.size(); ++id) {
    if (moved[id]) minutes.field.progress[id] = Progress::Begun;
  }
  if (done) say_done(minutes.field, own);
}

// The battle reads a request as coming from whoever is to act, and knowing what they know.
battle::State as_if_to_act(const battle::State& state, Side side) {
  battle::State supposed = state.view(side);
  supposed.stage = battle::Stage::Move;
  supposed.active = side;
  return supposed;
}

}  // namespace

Field fresh_field(const battle::Scenario& scenario, BySide<ChairIndex> commanders, int fight) {
  Field field{.fight = fight, .commanders = commanders, .orders = battle_game::StandingOrders(scenario).of_piece};
  for (const battle::Brigade& brigade : scenario.brigades) field.leaders.push_back(commanders[brigade.side]);
  field.progress.resize(scenario.brigades.size());
  return field;
}

battle_game::StandingOrders standing_orders(const Field& field, const battle::State& state) {
  battle_game::StandingOrders orders(*state.scenario);
  for (std::size_t piece = 0; piece < orders.of_piece.size(); ++piece) orders.of_piece[piece] = field.orders.at(piece);
  orders.asks_for_cards = field.asks_for_cards;
  for (const Side side : both_sides) orders.running[side] = field.running[side] == state.half_bound();
  return orders;
}

void insist_on_own(const battle::State& state, Side side, const Brigades& own, battle::PieceId piece) {
  if (own[state.profile(piece).brigade] || state.profile(piece).side != side) return;
  throw BadInput(fmt::format("{} is under a team-mate's command",
                             text::capitalised(battle_narration::name_of(*state.scenario, piece))));
}

void lead(Minutes& minutes, session::Session& session, const Brigades& own, const Json& action,
          std::optional<ChairIndex> author) {
  const Position now(session);
  const battle::State& state = *now.battle;
  Action read = battle_game::read_action(action, state);
  if (read.steps.empty()) throw BadInput("that is a standing order, and no decision");
  if (read.verb == battle_game::Verb::Charge) {
    declare_charges(minutes.field, state, own, std::move(read));
  } else if (now.is_simultaneous()) {
    move_troops(minutes, session, own, std::move(read), author);
  } else {
    const Side firing = state.deck.side;
    const int half_bound = state.half_bound();
    take_step(minutes, session, action, author, read.verb == battle_game::Verb::Move);
    if (read.run) minutes.field.running[firing] = half_bound;
  }
}

bool reopen(Field& field, const battle::State& state, const Brigades& own) {
  bool any = false;
  for (std::size_t id = 0; id < field.progress.size(); ++id) {
    if (!own[id] || field.progress[id] != Progress::Done) continue;
    field.progress[id] = Progress::Begun;
    any = true;
  }
  std::erase_if(field.charges, [&](battle::Charge charge) { return own[state.profile(charge.unit).brigade]; });
  return any;
}

void close_phase(Minutes& minutes, session::Session& session) {
  const battle::State& state = *Position(session).battle;
  Field& field = minutes.field;
  const Action action{state.stage == battle::Stage::Declare ? battle_game::Verb::Charge : battle_game::Verb::Done,
                      {field.charges.begin(), field.charges.end()}};
  take_step(minutes, session, battle_game::write_action(action, state));
  field.charges.clear();
  field.progress.assign(field.progress.size(), Progress::Fresh);
}

void give_standing_order(Minutes& minutes, const Position& now, ChairIndex chair, const Json& action) {
  if (!now.fighting()) throw BadInput("standing orders are for a battle, and none is being fought");
  const Side side = minutes.roster.chairs[chair].side;
  const battle::State state = as_if_to_act(*now.battle, side);
  const Action read = battle_game::read_action(action, state);
  battle_game::check_order(read, state, side);
  Field& field = minutes.field;
  const bool commands = chair == field_commander(minutes, side);
  if (read.verb == battle_game::Verb::AskForCards) {
    if (!commands) throw BadInput("only the commander settles the fire cards");
    field.asks_for_cards[side] = read.ask;
    field.running[side] = 0;
    return;
  }
  const Brigades own = commands ? ~Brigades() : brigades_of(minutes, state, chair);
  for (const battle::PieceId unit : read.units) insist_on_own(state, side, own, unit);
  for (const battle::PieceId unit : read.units) field.orders.at(unit) = read.order;
}

void assign_brigade(Minutes& minutes, const Position& now, ChairIndex chair, const Json& action) {
  if (now.fight == 0 || !now.fighting()) throw BadInput("brigades are assigned only in a campaign's battle");
  if (chair != field_commander(minutes, Side::French))
    throw BadInput("only the general who fights this battle assigns its brigades");
  const document::Node tree = document::from_json(action, "");
  document::Reader reader(tree);
  reader["do"].present();
  const battle::BrigadeId brigade =
      battle_game::read_brigade(reader["brigade"], as_if_to_act(*now.battle, Side::French), Side::French);
  std::vector<std::string> french;
  for (const Chair& each : minutes.roster.chairs) {
    if (each.side == Side::French) french.push_back(each.id);
  }
  const std::size_t seat = reader["seat"].one_of("French seat", french);
  reader.finish();
  if (now.table->brigades[brigade].side != Side::French) throw BadInput("brigade: is the enemy's");
  minutes.field.leaders.at(brigade) = minutes.roster.find(french[seat]);
}

}  // namespace leeward::company
