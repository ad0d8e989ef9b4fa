#pragma once

#include "contact/site.hpp"

namespace leeward::contact {

// The scenario document for this site, with the armies of one rung of the ladder in armies.hpp.
Json write_scenario(const Situation& situation, const Site& site, int rung, std::uint64_t variety);

}  // namespace leeward::contact
