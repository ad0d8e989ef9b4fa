// Games of one turn, since the tests share the solutions of a few setups and a short game is the quickest to solve.
#pragma once

#include "session/playing.hpp"

namespace leeward {

inline Json one_turn(Json request = Json::object()) {
  request["rule"] = {{"turns", 1}};
  return request;
}

inline Json advice_in(const Session& game) { return game.advice(Json::object()); }
inline double chance_in(const Session& game) { return advice_in(game).at("chance").get<double>(); }
inline double weight_of(const Session& game, const Json& action) {
  return game.weigh(action).at("chance").get<double>();
}

inline Session after(const Session& game, const Json& action) {
  Session copy(game.record(), game.game().restarted());
  copy.act(action, false);
  return copy;
}

// Hoche alone at Tunbridge Wells, with a unit of irregulars.
inline Session lone_landing() {
  Session game = manual_game(one_turn());
  game.act(plan_for("Pevensey Bay"), false);
  roll_dice(game, {2, 6, 6, 6, 1, 6, 6, 6});
  choose(game, "Tunbridge Wells");
  return game;
}

}  // namespace leeward
