#pragma once

#include <vector>

#include "campaign/contact.hpp"
#include "campaign_game/solvable.hpp"
#include "document/json.hpp"

namespace leeward::campaign_game {

// Luck and judgement in the finished game that these steps make, as docs/http-api.md gives them. Only the mistakes of
// people are named, unless no person played. Throws background::StillThinking on a thread that must not wait.
Json post_mortem(const Solvable& solvable, const std::vector<Json>& steps, BySide<bool> people);

// In a game with fights the steps above may also be these, and null for one that leaves the campaign as it is.
Json step_to_beach(campaign::Die die);
Json step_settling(campaign::Contact contact, std::size_t row);

}  // namespace leeward::campaign_game
