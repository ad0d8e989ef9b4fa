// Lines and outlines that look drawn by hand.
#pragma once

#include <vector>

#include "contact/lore.hpp"
#include "tabletop/plane.hpp"

namespace leeward::contact {

// A curve through every one of the points.
std::vector<tabletop::Vec> winding(const std::vector<tabletop::Vec>& through);

// About half way, and a little to one side.
tabletop::Vec aside(tabletop::Vec from, tabletop::Vec to, Lots& lots);

// A lumpy oval, within about `radius` of its centre.
std::vector<tabletop::Vec> blob(tabletop::Vec centre, double radius, Lots& lots);

// Four sides that are not quite square, within about `radius` of the centre.
std::vector<tabletop::Vec> plot(tabletop::Vec centre, double radius, Lots& lots);

// A strip with a wavy edge from `from` to `to`, that reaches `depth` to the right of that line.
std::vector<tabletop::Vec> strip(tabletop::Vec from, tabletop::Vec to, double depth, double waves, Lots& lots);

std::vector<tabletop::Vec> corners_of(const tabletop::Bounds& bounds);

}  // namespace leeward::contact
