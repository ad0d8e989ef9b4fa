// The adviser at a contact and during its battle. It takes a battle to be worth what the die is.
#pragma once

#include "contact_game/proceedings.hpp"

namespace leeward::contact_game {

Json advice_at_contact(const Proceedings& now, Seat seat);
Json weigh_at_contact(const Proceedings& now, Seat seat, const Json& action);

}  // namespace leeward::contact_game
