#include "contact/site.hpp"

#include <algorithm>

#include "contact/countryside.hpp"
#include "contact/curves.hpp"
#include "document/node.hpp"
#include "text/names.hpp"

namespace leeward::contact {
namespace {

using tabletop::Shape;

// The key outweighs all the rest, so the scenario's winner is the side that holds it.
constexpr int key_points = 20;
constexpr int lesser_points = 5;

std::vector<std::string> london_places(const Situation& situation) {
  const Json& quarters = names().at("london").at("quarters");
  const std::string key = document::normal_key(text::fold(situation.place));
  return quarters.at(quarters.contains(key) ? key : "suburbs");
}

class Surveyor {
 public:
  Surveyor(const Situation& situation, std::uint64_t variety) : situation_(situation), lots_(variety, Draw::Ground) {}

  Site survey() && {
    site_.mirrored = lots_.one_in(2);
    site_.dry = {0, 0, is(Ground::Village) ? 38.0 : 42.0, 30};
    site_.table = site_.dry;
    place_objectives(objective_names());
    lay_roads();
    dress(site_, situation_, lots_);
    return std::move(site_);
  }

 private:
  bool is(Ground ground) const { return situation_.ground == ground; }
  bool by_the_water() const { return is(Ground::Port) || is(Ground::Quarter); }

  std::vector<std::string> objective_names() {
    if (is(Ground::Quarter)) return london_places(situation_);
    const Json& places = names().at("places");
    if (is(Ground::Village) || is(Ground::Beach)) {
      std::vector<std::string> found = lots_.shuffled(names_in(situation_.country).at("farms"));
      found.resize(is(Ground::Village) ? 1 + lots_.below(2) : 1);
      if (is(Ground::Beach)) found.push_back(lots_.one_of(places.at("beach")));
      found.insert(found.begin(), lots_.one_of(names_in(situation_.country).at("villages")));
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
    const Vec key = lots_.spot_in({middle - (by_the_water() ? 2 : 3.5), 18, middle + 3.5, 19.5});
    const bool built_up = by_the_water() || is(Ground::Town);
    site_.objectives.push_back({named[0], key, built_up ? 5.0 : 4.0, key_points});

    const double shore = site_.dry.east - 3.2;
    const Bounds east = by_the_water() ? Bounds{shore, 17, shore, 22} : Bounds{key.x + 10, 15, key.x + 13, 23};
    const Bounds west{key.x - 13, 14.5, key.x - 10.5, named.size() > 3 ? 15.5 : 21};
    const std::array areas{east, west, Bounds{key.x - 12, 23, key.x - 8, 23.5}};
    for (std::size_t index = 1; index < named.size(); ++index)
      site_.objectives.push_back({named[index], lots_.spot_in(areas[index - 1]), 4, lesser_points});
  }

  void add_road(const std::vector<Vec>& through, double width) {
    site_.roads.push_back({"", Shape::band(winding(through), width)});
  }

  void lay_roads() {
    const std::vector<Objective>& places = site_.objectives;
    const Vec key = site_.key().at;
    const Vec fork = lots_.spot_in({key.x - 3, 8, key.x + 3, 9.5});
    const Vec foot{fork.x + lots_.between(-4, 4), -1};
    const Vec head{key.x + lots_.between(-5, 5), site_.dry.north + 1};
    // From a beach the road starts at the top of the sand.
    add_road({is(Ground::Beach) ? Vec{fork.x, sand_width - 1.5} : foot, fork, key, head}, 1.5);

    std::vector<Vec> east{key, aside(key, places[1].at, lots_), places[1].at};
    if (!by_the_water()) east.push_back({site_.dry.east + 1, places[1].at.y + lots_.between(-4, 4)});
    add_road(east, 1.2);
    if (places.size() > 2) {
      const Vec start = is(Ground::Quarter) || lots_.one_in(2) ? key : fork;
      const Vec bend = aside(start, places[2].at, lots_);
      add_road({start, bend, places[2].at, {-1, places[2].at.y + lots_.between(0, 5)}}, 1.2);
    }
    if (places.size() > 3) {
      add_road({key, places[3].at, {-1, places[3].at.y + 1}}, 1.2);
      add_road({{places[2].at.x - 2, -1}, places[2].at, places[3].at}, 1.2);
    }
    if (by_the_water()) add_road({fork, aside(fork, places[1].at, lots_) + Vec{2, -2}, places[1].at}, 1.2);
  }

  const Situation& situation_;
  Lots lots_;
  Site site_;
};

}  // namespace

Site survey(const Situation& situation, std::uint64_t variety) { return Surveyor(situation, variety).survey(); }

}  // namespace leeward::contact
