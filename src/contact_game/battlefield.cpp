#include "contact_game/battlefield.hpp"

#include "battle_game/battle_game.hpp"
#include "battle_scenario/setup.hpp"
#include "contact/engagement.hpp"
#include "core/bad_input.hpp"

namespace leeward::contact_game {
namespace {

Json checked(Json stored) {
  const bool whole = stored.is_object() && stored.size() == 3 && stored.contains("scenario") &&
                     stored.contains("rules") && stored.contains("terms");
  if (!whole) throw BadInput("battle: must hold its scenario, rules and terms, and nothing else");
  return stored;
}

}  // namespace

Battlefield::Battlefield(Json stored, const Encounter& encounter)
    : stored_(checked(std::move(stored))),
      stakes_(encounter.situation().stakes),
      scenario_(battle_scenario::compile(battle_scenario::setup_from_json(stored_))),
      terms_(contact::terms_from_json(stored_.at("terms"), scenario_, stakes_)),
      rows_(encounter.rows()) {
  for (std::size_t clause = 0; clause < terms_.clauses.size(); ++clause)
    rows_.at(contact::row_of(stakes_, terms_.clauses[clause].score))["terms"] = contact::condition_of(terms_, clause);
}

// It is read back from its stored form, so the battle that is shown is the one that a replay fights.
Battlefield Battlefield::draw_up(const Encounter& encounter, std::uint64_t variety) {
  const contact::Engagement engagement = contact::draw_up(encounter.situation(), variety);
  const battle_scenario::Setup setup = contact::setup_of(engagement.scenario);
  Json stored = battle_scenario::setup_to_json(setup, battle_scenario::compile(setup));
  stored["terms"] = contact::terms_to_json(engagement.terms);
  return {std::move(stored), encounter};
}

Json Battlefield::preview() const {
  const Json board = battle_game::start(scenario_)->board(onlooker);
  Json json{{"title", scenario_.title},
            {"summary", scenario_.summary},
            {"terms", contact::scoring_of(terms_)},
            {"table", battle_game::table_json(scenario_)}};
  for (const Side side : both_sides) json["forces"][std::string(key_of(side))] = contact::forces_of(scenario_, side);
  for (const char* key : {"attacker", "bounds", "brigades", "pieces", "towns"}) json[key] = board.at(key);
  return json;
}

Json Battlefield::exported() const {
  const Json& scenario = stored_.at("scenario");
  return {{"name", contact::file_name_of(scenario)}, {"text", contact::scenario_text(scenario)}};
}

}  // namespace leeward::contact_game
