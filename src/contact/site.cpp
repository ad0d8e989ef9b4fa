#include "contact/site.hpp"

#include <algorithm>

#include "contact/curves.hpp"
#include "document/node.hpp"
#include "text/names.hpp"

namespace leeward::contact {
namespace {

using tabletop::Shape;

// The key outweighs all the rest, so the scenario's winner is the side that holds it.
constexpr int key_points = 20;
constexpr int lesser_points = 5;
constexpr double water_width = 4;
constexpr double sand_width = 7.5;
constexpr int tries_for_room = 40;

std::vector<std::string> london_places(const Situation& situation) {
  const Json& quarters = names().at("london").at("quarters");
  const std::string key = document::normal_key(text::fold(situation.place));
  return quarters.at(quarters.contains(key) ? key : "suburbs");
}

class Surveyor {
 public:
  Surveyor(const Situation& situation, std::uint64_t variety)
      : situation_(situation),
        lots_(variety, Draw::Ground),
        local_(situation.ground == Ground::Quarter ? names().at("london") : names_in(situation.country)) {}

  Site survey() && {
    site_.mirrored = lots_.one_in(2);
    site_.dry = {0, 0, is(Ground::Village) ? 38.0 : 42.0, 30};
    site_.table = site_.dry;
    place_objectives(objective_names());
    lay_roads();
    add_water();
    add_houses();
    if (!lots_.one_in(3)) add_stream();
    const std::size_t cover = is(Ground::Quarter) ? 0 : 1;
    scatter(site_.hills, local_.at("hills"), cover + lots_.below(2), 4.6);
    scatter(site_.woods, local_.at("woods"), 1 + cover + lots_.below(2), 4.2);
    add_fields();
    return std::move(site_);
  }

 private:
  bool is(Ground ground) const { return situation_.ground == ground; }
  bool by_the_water() const { return is(Ground::Port) || is(Ground::Quarter); }

  Vec spot_in(const Bounds& area) {
    const double x = lots_.between(area.west, area.east);
    return {x, lots_.between(area.south, area.north)};
  }

  std::vector<std::string> objective_names() {
    if (is(Ground::Quarter)) return london_places(situation_);
    const Json& places = names().at("places");
    if (is(Ground::Village) || is(Ground::Beach)) {
      std::vector<std::string> found = lots_.shuffled(local_.at("farms"));
      found.resize(is(Ground::Village) ? 1 + lots_.below(2) : 1);
      if (is(Ground::Beach)) found.push_back(lots_.one_of(places.at("beach")));
      found.insert(found.begin(), lots_.one_of(local_.at("villages")));
      return found;
    }
    const std::string key = situation_.kind == Kind::Attack ? situation_.place : lots_.one_of(places.at("centres"));
    // A user's town may share its name with one of ours.
    const auto others = [&](const char* list) {
      std::vector<std::string> found = lots_.shuffled(places.at(list));
      std::erase_if(found, [&](const std::string& name) { return text::same_name(name, key); });
      return found;
    };
    const std::vector<std::string> inland = others("town");
    return {key, is(Ground::Port) ? others("waterside").front() : inland[1], inland[0]};
  }

  void place_objectives(const std::vector<std::string>& named) {
    const double middle = site_.dry.centre().x;
    const Vec key = spot_in({middle - 2, 18, middle + 2, 19.5});
    const bool built_up = by_the_water() || is(Ground::Town);
    site_.objectives.push_back({named[0], key, built_up ? 5.0 : 4.0, key_points});

    const double shore = site_.dry.east - 3.2;
    const Bounds east = by_the_water() ? Bounds{shore, 17, shore, 22} : Bounds{key.x + 10, 15, key.x + 13, 23};
    const Bounds west{key.x - 13, 14.5, key.x - 10.5, named.size() > 3 ? 15.5 : 21};
    const std::array areas{east, west, Bounds{key.x - 12, 23, key.x - 8, 23.5}};
    for (std::size_t index = 1; index < named.size(); ++index)
      site_.objectives.push_back({named[index], spot_in(areas[index - 1]), 4, lesser_points});
  }

  void add_road(const std::vector<Vec>& through, double width) {
    site_.roads.push_back({"", Shape::band(winding(through), width)});
  }

  Vec aside(Vec from, Vec to) { return (from + to) * 0.5 + right_of(direction(to - from)) * lots_.between(-1.2, 1.2); }

  void lay_roads() {
    const std::vector<Objective>& places = site_.objectives;
    const Vec key = site_.key().at;
    const Vec fork = spot_in({key.x - 3, 8, key.x + 3, 9.5});
    const Vec foot{fork.x + lots_.between(-4, 4), -1};
    const Vec head{key.x + lots_.between(-5, 5), site_.dry.north + 1};
    // From a beach the road starts at the top of the sand.
    add_road({is(Ground::Beach) ? Vec{fork.x, sand_width - 1.5} : foot, fork, key, head}, 1.5);

    std::vector<Vec> east{key, aside(key, places[1].at), places[1].at};
    if (!by_the_water()) east.push_back({site_.dry.east + 1, places[1].at.y + lots_.between(-4, 4)});
    add_road(east, 1.2);
    if (places.size() > 2) {
      const Vec start = is(Ground::Quarter) || lots_.one_in(2) ? key : fork;
      const Vec bend = aside(start, places[2].at);
      add_road({start, bend, places[2].at, {-1, places[2].at.y + lots_.between(0, 5)}}, 1.2);
    }
    if (places.size() > 3) {
      add_road({key, places[3].at, {-1, places[3].at.y + 1}}, 1.2);
      add_road({{places[2].at.x - 2, -1}, places[2].at, places[3].at}, 1.2);
    }
    if (by_the_water()) add_road({fork, aside(fork, places[1].at) + Vec{2, -2}, places[1].at}, 1.2);
  }

  void paint(const char* kind, std::string name, std::vector<Vec> outline) {
    site_.scenery.push_back({kind, {std::move(name), Shape::outline(std::move(outline))}});
  }

  void add_water() {
    const Bounds& dry = site_.dry;
    if (is(Ground::Beach)) {
      site_.table.south -= water_width;
      const std::string sands = lots_.one_of(names().at("places").at("sands"));
      paint("sand", sands, strip({-1, sand_width}, {dry.east + 1, sand_width}, sand_width + water_width, 1, lots_));
      paint("sea", "", strip({-1, -0.6}, {dry.east + 1, -0.6}, water_width, 0.6, lots_));
    } else if (by_the_water()) {
      site_.table.east += water_width;
      const std::string water = is(Ground::Port) ? "" : local_.at("river").get<std::string>();
      paint("sand", "", strip({dry.east - 0.5, -1}, {dry.east - 0.5, dry.north + 1}, water_width, 0.5, lots_));
      paint("sea", water, strip({dry.east + 0.6, -1}, {dry.east + 0.6, dry.north + 1}, water_width, 0.4, lots_));
    }
  }

  // The rest of the town stands along the defender's edge, out of the way of the fighting.
  void add_houses() {
    if (is(Ground::Village) || is(Ground::Beach)) return;
    const Bounds& dry = site_.dry;
    const double reach = is(Ground::Quarter) ? dry.east : 13;
    const double west = std::max(dry.west, site_.key().at.x - reach);
    const double east = is(Ground::Town) ? site_.key().at.x + reach : dry.east - 1.2;
    std::vector<Bounds> blocks;
    bool joined = false;
    for (int step = 0; west + step + 1 <= east; ++step) {
      const Bounds slice{west + step, dry.north - depth_of_houses, west + step + 1, dry.north};
      const bool clear = !meets_any(site_.roads, corners_of(slice));
      if (clear && joined && blocks.back().east - blocks.back().west < 7) {
        blocks.back().east = slice.east;
      } else if (clear && !joined) {
        blocks.push_back(slice);
      } else {
        joined = false;
        continue;
      }
      joined = true;
    }
    for (Bounds block : blocks) {
      block.south += lots_.between(-0.4, 0.6);
      if (block.east - block.west >= 2) paint("houses", "", corners_of(block));
    }
  }

  static bool meets_any(const std::vector<Patch>& patches, const std::vector<Vec>& hull) {
    return std::any_of(patches.begin(), patches.end(), [&](const Patch& patch) { return patch.shape.meets(hull); });
  }

  bool is_built_on(const Shape& shape) const {
    const auto reaches = [&](const Objective& place) { return shape.meets(corners_of(place.bounds().grown(1.2))); };
    const auto covers = [&](const Backdrop& backdrop) { return shape.meets(backdrop.patch.shape.points()); };
    return std::any_of(site_.objectives.begin(), site_.objectives.end(), reaches) ||
           std::any_of(site_.scenery.begin(), site_.scenery.end(), covers);
  }

  // It cuts off a western corner, and so hampers a flank and never the way to the key.
  void add_stream() {
    for (int attempt = 0; attempt < tries_for_room; ++attempt) {
      const Vec source{-1, lots_.between(10, 24)};
      const bool southward = !is(Ground::Beach) && !lots_.one_in(3);
      const Vec mouth{lots_.between(4, 11), southward ? -1 : site_.dry.north + 1};
      const Vec bend = source * 0.6 + mouth * 0.4 + Vec{lots_.between(1.5, 3.5), 0};
      const Vec reach = aside(bend, mouth);
      Shape stream = Shape::band(winding({source, bend, reach, mouth}), 1);
      if (std::abs(source.y - mouth.y) < 12 || is_built_on(stream)) continue;
      site_.streams.push_back({lots_.one_of(local_.at("streams")), std::move(stream)});
      return;
    }
  }

  bool is_open(const std::vector<Vec>& outline) const {
    return !is_built_on(Shape::outline(outline)) && !meets_any(site_.roads, outline) &&
           !meets_any(site_.streams, outline) && !meets_any(site_.woods, outline) && !meets_any(site_.hills, outline);
  }

  // Each try is a little smaller than the last, so that a crowded table still gets its share.
  void scatter(std::vector<Patch>& patches, const Json& named, std::size_t count, double radius) {
    const std::vector<std::string> drawn = lots_.shuffled(named);
    for (int attempt = 0; attempt < tries_for_room * 2 && patches.size() < count; ++attempt) {
      const Vec centre = spot_in(site_.dry.grown(-2));
      const double size = radius * (1 - 0.2 * attempt / tries_for_room);
      const bool before_the_attacker = std::abs(centre.x - site_.key().at.x) < 14 && centre.y < start_line + 1 + size;
      std::vector<Vec> outline = blob(centre, size, lots_);
      if (before_the_attacker || !is_open(outline)) continue;
      patches.push_back({drawn[patches.size()], Shape::outline(std::move(outline))});
    }
  }

  void add_fields() {
    std::size_t wanted = 3 + lots_.below(3);
    for (int attempt = 0; attempt < tries_for_room * 2 && wanted > 0; ++attempt) {
      const Vec centre = spot_in(site_.dry.grown(-2.5));
      std::vector<Vec> outline = plot(centre, lots_.between(2.8, 4), lots_);
      if (!is_open(outline)) continue;
      paint("field", "", std::move(outline));
      --wanted;
    }
  }

  const Situation& situation_;
  Lots lots_;
  const Json& local_;
  Site site_;
};

}  // namespace

Site survey(const Situation& situation, std::uint64_t variety) { return Surveyor(situation, variety).survey(); }

}  // namespace leeward::contact
