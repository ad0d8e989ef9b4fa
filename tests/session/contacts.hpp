// Campaigns with fights, brought to each kind of contact.
#pragma once

#include "session/fighting.hpp"
#include "session/record_file.hpp"

namespace leeward::contacts {

using fighting::play;
using fighting::refusal_to;

inline Session with_fights(Json request = Json::object()) {
  request["fights"] = true;
  return manual_game(std::move(request));
}

// Unlike a view, this draws up no battle.
inline Json board_of(const Session& game) { return game.game().board(Side::French); }

inline void post_any_regulars(Session& game) {
  if (game.game().to_act() == Actor::British) post_regulars(game);
}

inline Session at_sea(Json request = Json::object()) {
  Session game = with_fights(std::move(request));
  game.act(plan_for("Pevensey Bay"), false);
  roll_dice(game, {1});
  return game;
}

inline Session received(int face, Json request = Json::object()) {
  Session game = with_fights(std::move(request));
  game.act(plan_for("Pevensey Bay"), false);
  roll_dice(game, {6});
  post_any_regulars(game);
  roll_dice(game, {6, 6, 1, 6, 6, 6, 6, face});
  return game;
}

inline Session at_orders(const char* label, Json request = Json::object()) {
  Session game = received(6, std::move(request));
  choose(game, "Tunbridge Wells");
  choose(game, label);
  return game;
}

inline Session at_contact(std::string_view kind) {
  if (kind == "sea") return at_sea();
  if (kind == "beach" || kind == "skirmish") return received(kind == "beach" ? 1 : 2);
  return at_orders(kind == "attack" ? "Attack" : "Go defensive");
}

// The same game from here on with the program's dice.
inline Session seeded(const Session& game) {
  session::Record record = game.record();
  record.manual_dice = false;
  return games::reopen(std::move(record));
}

inline Session reloaded(const Session& game) {
  return games::open_record_file(session::write_record(game.record()), "game.json");
}

// The battle on offer as a record would hold it, cut to one bound.
inline Json short_battle(const Session& at_a_contact) {
  Session trial = seeded(at_a_contact);
  const std::size_t step = trial.record().steps.size();
  play(trial, R"({"do": "fight"})");
  Json battle = trial.record().steps.at(step).at("battle");
  battle["scenario"]["bounds"] = 1;
  return battle;
}

inline bool in_aftermath(const Session& game) { return board_of(game).at("phase") == "over"; }

}  // namespace leeward::contacts
