#include "battle_game/action.hpp"
#include "battle_game/cards.hpp"
#include "battle_narration/shapes.hpp"

namespace leeward::battle_game {
namespace {

using namespace battle;

Json moves_json(const Moves& moves) {
  Json list = Json::array();
  for (const Move& move : moves.list) {
    Json& json = list.emplace_back();
    json["piece"] = move.piece;
    if (move.to.in_town()) {
      json["town"] = move.to.town;
    } else {
      json["at"] = battle_narration::spot_json(move.to.at);
      json["facing"] = move.to.facing;
      json["formation"] = battle_narration::formation_key(move.to.formation);
    }
  }
  return list;
}

template <typename Kind, typename Write>
Json each_step(const Action& action, const Write& write) {
  Json list = Json::array();
  for (const Step& step : action.steps) {
    if (const auto* wanted = std::get_if<Kind>(&step)) list.push_back(write(*wanted));
  }
  return list;
}

}  // namespace

Action firing(const std::vector<Aim>& shots) {
  Action action{Verb::Fire, {shots.begin(), shots.end()}};
  action.steps.emplace_back(Done{});
  return action;
}

Json shot_json(Aim shot) { return {{"unit", shot.unit}, {"target", shot.target}}; }

Json charge_json(Charge charge) {
  if (charge.target == no_piece) return {{"unit", charge.unit}, {"town", charge.empty_town}};
  return {{"unit", charge.unit}, {"target", charge.target}};
}

Json write_action(const Action& action, const State& state) {
  Json json;
  json["do"] = verb_keys.at(static_cast<std::size_t>(action.verb));
  switch (action.verb) {
    case Verb::Roll: {
      const Chance chance = std::get<Chance>(action.steps.front());
      if (state.stage == Stage::DrawCard) {
        json["card"] = battle_narration::card_json(face_of_card(state.rules(), chance));
      } else {
        json["die"] = chance.face;
      }
      break;
    }
    case Verb::Move: json["moves"] = moves_json(std::get<Moves>(action.steps.front())); break;
    case Verb::Manoeuvre:
      json["groups"] = each_step<Moves>(action, moves_json);
      json["done"] = std::holds_alternative<Done>(action.steps.back());
      break;
    case Verb::Route: json["route"] = std::get<ChooseRoute>(action.steps.front()).route; break;
    case Verb::Fire:
      json["shots"] = each_step<Aim>(action, shot_json);
      if (action.run) json["run"] = true;
      break;
    case Verb::Charge: json["charges"] = each_step<Charge>(action, charge_json); break;
    case Verb::TakeGround: json["unit"] = std::get<TakeGround>(action.steps.front()).unit; break;
    case Verb::Order:
      json["units"] = action.units;
      json["order"] = order_keys.at(static_cast<std::size_t>(action.order.kind));
      if (action.order.target != no_piece) json["target"] = action.order.target;
      break;
    case Verb::AskForCards: json["ask"] = action.ask; break;
    case Verb::Done: break;
  }
  return json;
}

}  // namespace leeward::battle_game
