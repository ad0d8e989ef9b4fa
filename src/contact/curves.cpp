#include "contact/curves.hpp"

namespace leeward::contact {

using tabletop::Vec;

// Catmull and Rom's spline, cut into pieces of about three inches.
std::vector<Vec> winding(const std::vector<Vec>& through) {
  std::vector<Vec> line;
  for (std::size_t leg = 0; leg + 1 < through.size(); ++leg) {
    const Vec from = through[leg];
    const Vec to = through[leg + 1];
    const Vec out = (to - through[leg == 0 ? 0 : leg - 1]) * 0.5;
    const Vec in = (through[std::min(leg + 2, through.size() - 1)] - from) * 0.5;
    const int pieces = std::max(1, tabletop::rounded(length(to - from) / 3));
    for (int piece = 0; piece < pieces; ++piece) {
      const double t = static_cast<double>(piece) / pieces;
      line.push_back(from + (to - from) * (t * t * (3 - 2 * t)) + out * (t * (1 - t) * (1 - t)) -
                     in * (t * t * (1 - t)));
    }
  }
  line.push_back(through.back());
  return line;
}

Vec aside(Vec from, Vec to, Lots& lots) {
  return (from + to) * 0.5 + right_of(direction(to - from)) * lots.between(-1.2, 1.2);
}

std::vector<Vec> blob(Vec centre, double radius, Lots& lots) {
  const Vec along = tabletop::heading(55 + static_cast<int>(lots.below(71)));
  const double slimness = lots.between(0.68, 0.9);
  std::vector<Vec> outline;
  for (int degrees = 0; degrees < 360; degrees += 36) {
    const Vec way = tabletop::heading(degrees) * (radius * lots.between(0.86, 1.04));
    outline.push_back(centre + along * way.y + right_of(along) * (way.x * slimness));
  }
  return outline;
}

std::vector<Vec> plot(Vec centre, double radius, Lots& lots) {
  const int tilt = static_cast<int>(lots.below(25)) - 12;
  std::vector<Vec> outline;
  for (const int degrees : {55, 125, 235, 305})
    outline.push_back(centre + tabletop::heading(degrees + tilt) * (radius * lots.between(0.92, 1.04)));
  return outline;
}

std::vector<Vec> strip(Vec from, Vec to, double depth, double waves, Lots& lots) {
  constexpr int bays = 5;
  const Vec outward = right_of(direction(to - from));
  std::vector<Vec> edge;
  for (int bay = 0; bay <= bays; ++bay)
    edge.push_back(from + (to - from) * (static_cast<double>(bay) / bays) + outward * lots.between(-waves, waves));
  std::vector<Vec> outline = winding(edge);
  outline.push_back(to + outward * depth);
  outline.push_back(from + outward * depth);
  return outline;
}

std::vector<Vec> corners_of(const tabletop::Bounds& bounds) {
  return {{bounds.west, bounds.south},
          {bounds.east, bounds.south},
          {bounds.east, bounds.north},
          {bounds.west, bounds.north}};
}

}  // namespace leeward::contact
