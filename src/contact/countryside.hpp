#pragma once

#include "contact/site.hpp"

namespace leeward::contact {

// Adds water, houses, streams, hills, woods and fields to a site that has its objectives and roads.
void dress(Site& site, const Situation& situation, Lots& lots);

}  // namespace leeward::contact
