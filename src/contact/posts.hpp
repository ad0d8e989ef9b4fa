#pragma once

#include "contact/armies.hpp"
#include "contact/site.hpp"

namespace leeward::contact {

// Gives every piece its place, so that the battle opens with a move and not with a deployment.
void post(const Site& site, Host& attacker, Host& defender);

}  // namespace leeward::contact
