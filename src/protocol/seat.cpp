#include "protocol/seat.hpp"

#include <fmt/format.h>

#include "games/catalogue.hpp"
#include "text/names.hpp"

namespace leeward::protocol {
namespace {

Json view_reply(Request& request, const DrivenGame& game, const Terms& terms) {
  Seat seat = terms.seat ? terms.seat : side_of(game.game().to_act());
  request.read("seat", [&](const document::Field& field) {
    const std::size_t index = field.one_of("seat", {"french", "british", "onlooker"});
    seat = index < both_sides.size() ? Seat(both_sides.at(index)) : onlooker;
  });
  const std::optional<int> since = request.number("since", 0, INT32_MAX);
  request.finish();
  if (terms.seat && seat == enemy_of(*terms.seat)) throw BadInput("seat: that view is your opponent's");
  return {{"view", game.view(seat, since ? std::optional<std::size_t>(*since) : std::nullopt)}};
}

Json apply_reply(Request& request, DrivenGame& game) {
  const Json action = request.need("action");
  request.finish();
  try {
    return {{"action", game.apply(action)}};
  } catch (const BadInput& error) {
    throw Refusal("illegal_action", error.what());
  }
}

session::Effort effort_for(Request& request, const Terms& terms) {
  session::Effort effort = terms.effort;
  request.read("budget", [&](const document::Field& field) { effort.budget = session::read_budget(field); });
  return effort;
}

Json ask_reply(Request& request, const DrivenGame& game, const Terms& terms) {
  std::string opponent = "steady";
  request.read("opponent", [&](const document::Field& field) { opponent = text::fold(field.name()); });
  const session::Effort effort = effort_for(request, terms);
  const Generator whim = game.whim(request.seed());
  request.finish();
  return {{"action", game.action_of(opponent, whim, effort)}};
}

Json hint_reply(Request& request, const DrivenGame& game, const Terms& terms) {
  const session::Effort effort = effort_for(request, terms);
  const Generator whim = game.whim(request.seed());
  request.finish();
  game.require_decision();
  return game.game().hint(whim)(effort);
}

Json plain_reply(Request& request, const DrivenGame& game) {
  const std::string& command = request.command();
  if (command == "locate") {
    game.require_decision();
    return game.game().locate(request.rest());
  }
  request.finish();
  if (command == "chart") return {{"chart", game.game().chart()}};
  if (command == "rules") return {{"rules", game.game().rule_book()}};
  if (side_of(game.game().to_act())) return game.game().choices();
  Json actions = Json::array();
  if (!game.game().winner()) {
    for (const Json& outcome : game.outcomes()) actions.push_back(outcome.at("action"));
  }
  return {{"actions", std::move(actions)}, {"open", Json::array()}};
}

Json seat_reply(Request& request, DrivenGame& game, const Terms& terms) {
  const std::string& command = request.command();
  if (command == "hello") return greeting(request, seat_commands());
  if (command == "view") return view_reply(request, game, terms);
  if (command == "apply") return apply_reply(request, game);
  if (command == "ask") return ask_reply(request, game, terms);
  if (command == "hint") return hint_reply(request, game, terms);
  return plain_reply(request, game);
}

}  // namespace

const std::vector<std::string>& seat_commands() {
  static const std::vector<std::string> commands{"hello", "view", "choices", "apply", "locate",
                                                 "ask",   "hint", "chart",   "rules"};
  return commands;
}

Json greeting(Request& request, const std::vector<std::string>& commands) {
  const int wanted = request.number("protocol", 1, INT32_MAX).value_or(version);
  request.finish();
  if (wanted > version) {
    throw BadInput(fmt::format("protocol {} needs a newer Leeward; this one speaks protocol {}", wanted, version));
  }
  return {{"protocol", version}, {"leeward", games::version()}, {"commands", commands}};
}

Json standing_of(const DrivenGame& game) {
  return {{"to_act", actor_json(game.game().to_act())}, {"winner", session::side_json(game.game().winner())}};
}

Json serve_seat(Request& request, DrivenGame& game, const Terms& terms) {
  Json reply = seat_reply(request, game, terms);
  reply.update(standing_of(game));
  return reply;
}

}  // namespace leeward::protocol
