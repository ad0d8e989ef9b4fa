// What France may do at a contact, and how a view shows it.
#pragma once

#include <string>
#include <vector>

#include "contact_game/battlefield.hpp"
#include "contact_game/ruling.hpp"

namespace leeward::contact_game {

inline constexpr const char* record_is_full = "the record has no room for another battle";

// The first is what the campaign does without this rule.
std::vector<Ruling> rulings_at(const Encounter& encounter, bool with_battle);

// Changes the campaign's board to show the contact, with no battle.
void show_contact(Json& board, const Encounter& encounter);
// The choices, and ashore the contact again with its battle, if it has one.
Json offer(const Encounter& encounter, const Battlefield* field);

// What a choice at a contact is called: "Fight it here".
std::string name_of(const Ruling& ruling, const Encounter& encounter);

}  // namespace leeward::contact_game
