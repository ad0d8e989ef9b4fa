// A view's `company`.
#pragma once

#include "company/position.hpp"

namespace leeward::company {

// The viewer is no chair if they are a spectator.
Json company_json(const Minutes& minutes, const Position& now, ChairIndex viewer);

// "Anna", or else "Simon's Division".
const std::string& name_or_title(const Chair& chair);

}  // namespace leeward::company
