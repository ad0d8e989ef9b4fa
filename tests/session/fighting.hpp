// A small battle, fought as a person at the screen would fight it.
#pragma once

#include "session/playing.hpp"

namespace leeward::fighting {

// The 7th can bear on Simgrad alone, and the 3rd on the militia too. Of the 2nd Brigade only the guns are in range.
inline constexpr std::string_view skirmish_file = R"(
format = 1
game = "battle"
kind = "scenario"
title = "Skirmish"
attacker = "French"
bounds = 3
points_to_win = 10
table = { width = 44, depth = 32 }
towns = [
  { name = "Simgrad", at = [20, 17], points = 10 },
  { name = "Noburg", at = [4, 27], points = 5 },
  { name = "Ostheim", at = [40, 27], points = 5 },
]
woods = [{ name = "Crow Wood", outline = [[33, 7], [38, 7], [38, 11], [33, 11]] }]
guidance = [
  { phase = "movement", text = "Any move." },
  { phase = "movement", side = "French", text = "A French move." },
  { phase = "movement", side = "French", bound = 2, text = "The second French move." },
]

[[brigades]]
name = "1st Brigade"
side = "French"
brigadier = { name = "Colonel Aubry", at = [18, 6] }
battalions = [{ name = "7th Line", at = [22, 10], formation = "assault" }, { name = "3rd Line", at = [15.5, 10] }]

[[brigades]]
name = "2nd Brigade"
side = "French"
brigadier = { name = "Colonel Duval", at = [32, 2] }
battalions = [{ name = "11th Line", at = [30, 4] }, { name = "12th Line", at = [35.5, 4] }]
batteries = [{ name = "Simon's Battery", at = [26, 3] }]

[[brigades]]
name = "Largefellow's Brigade"
side = "French"
brigadier = "Colonel Largefellow"
battalions = ["30th Line", "33rd Line"]
starts_at = "Whippleburg"
routes = [{ to = "Noburg", via = ["Crestlich"] }, { to = "Ostheim", via = ["Dornau"] }]

[[brigades]]
name = "Highland Brigade"
side = "British"
brigadier = { name = "Colonel Munro", at = [20, 21] }
battalions = [{ name = "1/42 Highlanders", in = "Simgrad" }, { name = "York Militia", at = [12, 17], sheet = "militia" }]

[british]
commander = "General Hubig"

[french]
commander = "General Simon"
briefing = "Largefellow is coming."
)";

inline Json skirmish(const char* french, const char* british, const char* dice = "manual") {
  return {{"scenario_file", {{"name", "skirmish.toml"}, {"text", skirmish_file}}},
          {"french", french},
          {"british", british},
          {"dice", dice}};
}

inline void play(Session& game, const char* action) { game.act(Json::parse(action), false); }

inline std::string refusal_to(Session& game, const char* action) {
  return refusal_of([&] { play(game, action); });
}

// A view without its chronicle.
inline Json glance(const Session& game) { return game.view(SIZE_MAX); }

inline Json piece_named(const Session& game, const char* name) {
  for (const Json view = glance(game); const Json& piece : view.at("pieces")) {
    if (piece.at("name") == name) return piece;
  }
  throw std::logic_error(std::string("no piece is named ") + name);
}

inline std::string last_line(const Session& game) { return game.view().at("chronicle").back().at("text"); }

// Two people with their own dice, at France's first move.
inline Session first_move() {
  Session game = game_of(skirmish("human", "human"));
  play(game, R"({"do": "route", "route": 0})");
  roll_dice(game, {6});
  return game;
}

// Ends the movement, and has each side put four cards in the deck.
inline void open_fire(Session& game) {
  play(game, R"({"do": "done"})");
  roll_dice(game, {6, 6});
}

inline void turn_card(Session& game, const Json& side, const Json& brigades) {
  game.act({{"do", "roll"}, {"card", {{"side", side}, {"brigades", brigades}}}}, false);
}

inline void turn_end_card(Session& game) { turn_card(game, nullptr, nullptr); }

// A person's decisions are left to `steady`.
inline void take_next_step(Session& game, bool quick) {
  Generator generator(1, Stream::Opponent, game.record().steps.size());
  const bool rolling = game.game().to_act() == Actor::Chance;
  game.act(rolling ? Json{{"do", "roll"}} : game.game().opponent_action("steady", generator), quick);
}

inline Session fought_out(const Json& request) {
  Session game = game_of(request);
  while (!game.game().winner()) take_next_step(game, true);
  return game;
}

}  // namespace leeward::fighting
