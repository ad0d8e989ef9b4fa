#include "contact/posts.hpp"

#include <algorithm>

#include "contact/curves.hpp"

namespace leeward::contact {
namespace {

constexpr std::size_t abreast = 3;
// Room for each piece's label.
constexpr double least_frontage = 3.4;
constexpr double interval = 0.9;
// From the attacker's first line to the nearest that a defender may stand.
constexpr double no_mans_land = 8;

double frontage_of(const Corps& corps) { return std::max(least_frontage, corps.in_column ? 0.0 : corps.stands); }

Bounds ground_of(const Corps& corps, Vec at) {
  const Vec half{frontage_of(corps) / 2, corps.in_column ? 1.2 : 0.95};
  return {at.x - half.x, at.y - half.y, at.x + half.x, at.y + half.y};
}

class Quartermaster {
 public:
  explicit Quartermaster(const Site& site) : site_(site) {
    for (const Objective& objective : site.objectives) taken_.push_back(objective.bounds().grown(0.4));
  }

  // The first brigade is in the middle, and each leads with two columns.
  void draw_up_attacker(Host& host) {
    area_ = site_.dry;
    area_.north = start_line + 2;
    double width = 0;
    for (Command& brigade : host.brigades) {
      for (std::size_t index = 0; index < brigade.battalions.size(); ++index) {
        Corps& battalion = brigade.battalions[index];
        battalion.in_column = index != 2 && battalion.stands > 2;
        if (index < abreast) width += frontage_of(battalion) + interval;
      }
    }
    double east = site_.key().at.x + width / 2;
    for (Command& brigade : host.brigades) east = draw_up_from(east, brigade);
    for (Command& brigade : host.brigades) {
      const double flank = site_.key().at.x + (&brigade == &host.brigades.front() ? 1 : -1) * (width / 2 + 2);
      for (Corps& battery : brigade.batteries) settle(battery, {flank, start_line}, true);
    }
  }

  // Each brigade garrisons one place, and its other battalions stand in line beside it.
  void draw_up_defender(Host& host) {
    area_ = site_.dry;
    area_.south = start_line + no_mans_land;
    for (std::size_t index = 0; index < host.brigades.size(); ++index) {
      Command& brigade = host.brigades[index];
      const Vec anchor = site_.objectives[index].at;
      const double inward = index == 0 ? 1 : -1;
      const std::array<Vec, 3> beside{Vec{-6 * inward, 0.5}, Vec{6 * inward, 1.5}, Vec{-3.5 * inward, 5}};
      brigade.battalions.front().garrisons = index;
      settle(brigade.brigadier, anchor + Vec{inward, 4});
      for (std::size_t unit = 1; unit < brigade.battalions.size(); ++unit)
        settle(brigade.battalions[unit], anchor + beside[index == 0 ? unit - 1 : (unit % 3)]);
      for (Corps& battery : brigade.batteries) settle(battery, anchor + Vec{4.5 * inward, -1.5}, true);
    }
  }

 private:
  // Returns where the next brigade begins.
  double draw_up_from(double east, Command& brigade) {
    const double start = east;
    for (std::size_t index = 0; index < std::min(abreast, brigade.battalions.size()); ++index) {
      const double frontage = frontage_of(brigade.battalions[index]) + interval;
      settle(brigade.battalions[index], {east - frontage / 2, start_line});
      east -= frontage;
    }
    const double middle = (start + east) / 2;
    settle(brigade.brigadier, {middle + 1.5, start_line - 3});
    for (std::size_t index = abreast; index < brigade.battalions.size(); ++index)
      settle(brigade.battalions[index], {middle - 3, start_line - 3.4});
    return east;
  }

  bool is_awkward(const Bounds& ground) const {
    const std::vector<Vec> corners = corners_of(ground);
    const auto built_on = [&](const Backdrop& patch) {
      return patch.kind == "houses" && patch.patch.shape.meets(corners);
    };
    return meets_any(site_.woods, corners) || meets_any(site_.streams, corners) ||
           std::any_of(site_.scenery.begin(), site_.scenery.end(), built_on);
  }

  // Whether a wood, or a hill that it is not on, stands between a battery and the middle of the table.
  bool is_masked(Vec at) const {
    const std::vector<Vec> line{at,
                                {site_.key().at.x, at.y < start_line + no_mans_land ? site_.key().at.y : start_line}};
    const auto masks = [&](const Patch& hill) { return !hill.shape.contains(at) && hill.shape.meets(line); };
    return meets_any(site_.woods, line) || std::any_of(site_.hills.begin(), site_.hills.end(), masks);
  }

  // On the nearest free ground, by whole inches. It looks ring by ring, until no further ring can hold a better place.
  void settle(Corps& corps, Vec wanted, bool guns = false) {
    constexpr int furthest = 42;
    constexpr int cost_of_awkward_ground = 100;
    int least = INT32_MAX;
    const auto consider = [&](int east, int north) {
      const Vec at = wanted + Vec{static_cast<double>(east), static_cast<double>(north)};
      const Bounds ground = ground_of(corps, at);
      if (!is_free(ground)) return;
      const bool awkward = is_awkward(ground) || (guns && is_masked(at));
      const int cost = east * east + north * north + (awkward ? cost_of_awkward_ground : 0);
      if (cost < least) corps.at = at;
      least = std::min(least, cost);
    };
    for (int ring = 0; ring <= furthest && ring * ring < least; ++ring) {
      for (int north = -ring; north <= ring; ++north) {
        const int step = std::abs(north) == ring ? 1 : 2 * ring;
        for (int east = -ring; east <= ring; east += step) consider(east, north);
      }
    }
    taken_.push_back(ground_of(corps, corps.at));
  }

  bool is_free(const Bounds& ground) const {
    return area_.contains(ground) &&
           std::none_of(taken_.begin(), taken_.end(), [&](const Bounds& other) { return other.meets(ground); });
  }

  const Site& site_;
  Bounds area_;
  std::vector<Bounds> taken_;
};

}  // namespace

void post(const Site& site, Host& attacker, Host& defender) {
  Quartermaster quartermaster(site);
  quartermaster.draw_up_attacker(attacker);
  quartermaster.draw_up_defender(defender);
}

}  // namespace leeward::contact
