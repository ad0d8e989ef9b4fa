// Shared games, driven as the server drives them.
#pragma once

#include <algorithm>
#include <string>
#include <vector>

#include "company/company.hpp"
#include "games/games.hpp"
#include "refusal.hpp"

namespace leeward::parties {

using Seats = std::vector<std::string>;

struct Party {
  Party(const Json& request, const Seats& sitting, std::uint64_t seed = 1)
      : session(games::new_game(company::game_request(request), seed)), company(request, session) {
    for (const std::string& seat : sitting) company.sit(session, seat);
  }
  // As after a restart.
  Party(session::Record record, const Json& stored)
      : session(games::reopen(std::move(record))), company(Json::parse(stored.dump())) {}

  Party reopened() const { return {session.record(), company.stored()}; }
  bool over() const { return session.game().winner().has_value(); }
  Json view(std::string_view seat) const { return company.view(session, seat); }
  Json company_for(std::string_view seat) const { return view(seat).at("company"); }
  company::Revision revision(std::string_view seat) const { return company.revision(company.side_of(seat)); }

  void act(std::string_view seat, const Json& action) { company.act(session, seat, action, {revision(seat)}); }
  void say(std::string_view seat, const char* verb) { act(seat, {{"do", verb}}); }
  void undo(std::string_view seat) { company.undo(session, seat, {revision(seat)}); }
  std::string refusal(std::string_view seat, const Json& action) {
    return refusal_of([&] { act(seat, action); });
  }

  void think() {
    while (company.is_thinking()) company.conclude(session, company.thought(session)({{.playouts = 1}}));
  }

  Seats awaited() const {
    Seats seats;
    for (const company::Chair& chair : company.chairs()) {
      if (company.awaits(chair.id)) seats.push_back(chair.id);
    }
    return seats;
  }

  session::Session session;
  company::Company company;
};

inline Json battle_request(const char* scenario, const char* seats = "division") {
  return {{"scenario", scenario}, {"shared", {{"seats", seats}}}};
}

inline Json campaign_request(int staff = 2) { return {{"shared", {{"staff", staff}}}}; }

inline Json plan_to_land(const char* landing, const char* port = "Dieppe") {
  return {{"do", "plan"}, {"port", port}, {"landing", landing}};
}

inline Json proposing(const Json& action) { return {{"do", "propose"}, {"action", action}}; }

inline Json card_of(const Json& view, std::string_view seat) {
  const Json& cards = view.at("company").at("seats");
  return *std::find_if(cards.begin(), cards.end(), [&](const Json& card) { return card.at("id") == seat; });
}

// A move of one of a seat's pieces, a little to the side.
inline Json small_move(const Party& party, std::string_view seat) {
  const Json view = party.view(seat);
  for (const Json& mover : view.at("decision").at("movers")) {
    for (const Json& piece : view.at("pieces")) {
      if (piece.at("id") != mover.at("piece") || piece.at("kind") != "brigadier") continue;
      const Json& at = piece.at("stance").at("at");
      const Json wish{{"piece", piece.at("id")}, {"at", {at[0].get<int>() + 30, at[1]}}};
      Json action = party.company.locate(party.session, seat, {{"fit", wish}}).at("action");
      if (!action.is_null()) return action;
    }
  }
  return {{"do", "done"}};
}

// What a seat that is awaited might do, from its own view alone. Its troops stand still, and fire and close as advised.
inline Json plain_action(const Json& view) {
  const std::string seat = view.at("company").at("you");
  if (!view.at("company").at("motion").is_null()) return {{"do", "agree"}};
  if (view.at("game") == "campaign") {
    if (!view.at("planning").is_null()) return plan_to_land("Pevensey Bay");
    const Json forces = card_of(view, seat).at("forces");
    const bool any_force = view.at("phase") != "ashore" || seat == "british";
    for (const Json& choice : view.at("choices")) {
      const bool own = std::find(forces.begin(), forces.end(), choice.at("force")) != forces.end();
      if (!choice.at("action").is_null() && (own || any_force)) return choice.at("action");
    }
  }
  const Json& decision = view.at("decision");
  if (decision.is_null()) return {{"do", "carry_on"}};
  const Json& kind = decision.at("kind");
  if (kind == "route") return {{"do", "route"}, {"route", 0}};
  if (kind == "fire") return {{"do", "fire"}, {"shots", decision.at("suggested")}};
  if (kind == "charge") return {{"do", "charge"}, {"charges", decision.at("suggested")}};
  if (kind == "take_ground") return {{"do", "take_ground"}, {"unit", decision.at("units").at(0)}};
  return {{"do", "done"}};
}

inline Json plain_action(const Party& party, std::string_view seat) {
  return plain_action(party.company.view(party.session, seat, SIZE_MAX));
}

// Returns whether it came to that before the game's end.
template <typename Test>
bool play_until(Party& party, const Test& reached) {
  for (party.think(); !reached(); party.think()) {
    if (party.over()) return false;
    const std::string seat = party.awaited().at(0);
    party.act(seat, plain_action(party, seat));
  }
  return true;
}

inline void play_out(Party& party) {
  play_until(party, [&] { return party.over(); });
}

}  // namespace leeward::parties
