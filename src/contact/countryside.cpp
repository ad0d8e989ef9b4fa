#include "contact/countryside.hpp"

#include "contact/curves.hpp"

namespace leeward::contact {
namespace {

using tabletop::Shape;

constexpr double water_width = 4;
constexpr double block_depth = 3.2;
constexpr double lane = 0.9;
constexpr int tries_for_room = 40;

class Gardener {
 public:
  Gardener(Site& site, const Situation& situation, Lots& lots)
      : site_(site),
        situation_(situation),
        lots_(lots),
        local_(is(Ground::Quarter) ? names().at("london") : names_in(situation.country)) {}

  void dress() {
    add_water();
    const bool watered = lots_.one_in(3) && add_front_stream();
    if (!watered && !lots_.one_in(3)) add_flank_stream();
    if (!is(Ground::Village) && !is(Ground::Beach)) add_houses();
    const std::size_t rural = is(Ground::Quarter) ? 0 : 1;
    scatter(site_.hills, local_.at("hills"), rural + lots_.below(2), 3.4 + 1.2 * static_cast<double>(rural));
    scatter(site_.woods, local_.at("woods"), 1 + rural + lots_.below(2), 3.2 + static_cast<double>(rural));
    add_fields();
  }

 private:
  bool is(Ground ground) const { return situation_.ground == ground; }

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
    } else if (is(Ground::Port) || is(Ground::Quarter)) {
      site_.table.east += water_width;
      const std::string water = is(Ground::Port) ? "" : local_.at("river").get<std::string>();
      paint("sand", "", strip({dry.east - 0.5, -1}, {dry.east - 0.5, dry.north + 1}, water_width, 0.5, lots_));
      paint("sea", water, strip({dry.east + 0.6, -1}, {dry.east + 0.6, dry.north + 1}, water_width, 0.4, lots_));
    }
  }

  bool is_built_on(const Shape& shape) const {
    const auto reaches = [&](const Objective& place) { return shape.meets(corners_of(place.bounds().grown(1.2))); };
    const auto covers = [&](const Backdrop& backdrop) { return shape.meets(backdrop.patch.shape.points()); };
    return std::any_of(site_.objectives.begin(), site_.objectives.end(), reaches) ||
           std::any_of(site_.scenery.begin(), site_.scenery.end(), covers);
  }

  bool is_open(const std::vector<Vec>& outline) const {
    return !is_built_on(Shape::outline(outline)) && !meets_any(site_.roads, outline) &&
           !meets_any(site_.streams, outline) && !meets_any(site_.woods, outline) && !meets_any(site_.hills, outline);
  }

  // Each try is a little smaller than the last, so that a crowded table still gets its share.
  void scatter(std::vector<Patch>& patches, const Json& named, std::size_t count, double radius) {
    const std::vector<std::string> drawn = lots_.shuffled(named);
    for (int attempt = 0; attempt < tries_for_room * 2 && patches.size() < count; ++attempt) {
      const Vec centre = lots_.spot_in(site_.dry.grown(-2));
      const double size = radius * (1 - 0.2 * attempt / tries_for_room);
      const bool before_the_attacker = std::abs(centre.x - site_.key().at.x) < 14 && centre.y < start_line + 1 + size;
      std::vector<Vec> outline = blob(centre, size, lots_);
      if (before_the_attacker || !is_open(outline)) continue;
      patches.push_back({drawn[patches.size()], Shape::outline(std::move(outline))});
    }
  }

  void add_fields() {
    std::size_t wanted = is(Ground::Quarter) ? 1 : 3 + lots_.below(3);
    for (int attempt = 0; attempt < tries_for_room * 2 && wanted > 0; ++attempt) {
      const Vec centre = lots_.spot_in(site_.dry.grown(-2.5));
      std::vector<Vec> outline = plot(centre, lots_.between(2.8, 4), lots_);
      if (!is_open(outline)) continue;
      paint("field", "", std::move(outline));
      --wanted;
    }
  }

  // Houses have no effect on play, so they stand where there is little fighting: behind the key, and in London on the
  // flanks too.
  bool may_be_built_on(Vec at) const {
    const double across = std::abs(at.x - site_.key().at.x);
    if (is(Ground::Quarter)) return at.y > site_.key().at.y + 5.5 || across > (at.y > start_line + 4 ? 13 : 15);
    const bool seaward = is(Ground::Port) && at.x > site_.key().at.x;
    return at.y > site_.dry.north - block_depth && (across < 13 || seaward);
  }

  // Each row of blocks runs on until something is in the way, with a lane now and then.
  void add_houses() {
    std::vector<Bounds> blocks;
    for (int row = 0; row * (block_depth + lane) + block_depth < site_.dry.north; ++row) {
      const double north = site_.dry.north - row * (block_depth + lane);
      Bounds block{0, north - block_depth, 0, north};
      double longest = lots_.between(4, 7);
      for (int west = 0; west <= site_.dry.east; ++west) {
        const Bounds slice{west + 0.0, block.south, west + 1.0, north};
        if (block.east - block.west < longest && may_be_built_on(slice.centre()) && is_open(corners_of(slice))) {
          block.east = slice.east;
          continue;
        }
        if (block.east - block.west >= 2) blocks.push_back(block);
        block.west = block.east = slice.east;
        longest = lots_.between(4, 7);
      }
    }
    for (const Bounds& block : blocks) paint("houses", "", corners_of(block));
  }

  bool add_stream(const std::vector<Vec>& through) {
    Shape stream = Shape::band(winding(through), 1);
    if (is_built_on(stream)) return false;
    site_.streams.push_back({lots_.one_of(local_.at("streams")), std::move(stream)});
    return true;
  }

  // It cuts off a western corner, and so hampers a flank and never the way to the key.
  void add_flank_stream() {
    for (int attempt = 0; attempt < tries_for_room; ++attempt) {
      const bool southward = !is(Ground::Beach) && !lots_.one_in(3);
      const Vec source{-1, southward ? lots_.between(13, 24) : lots_.between(10, 17)};
      const Vec mouth = southward ? Vec{lots_.between(1.5, 4), -1} : Vec{lots_.between(4, 9), site_.dry.north + 1};
      const Vec bend = source * 0.6 + mouth * 0.4 + Vec{lots_.between(1.5, 3), 0};
      if (add_stream({source, bend, aside(bend, mouth, lots_), mouth})) return;
    }
  }

  // A stream across the front leaves too much to luck for a fight whose result is all but settled.
  bool add_front_stream() {
    const auto reachable = [](const Stake& stake) { return stake.faces > 0; };
    const bool in_doubt = reachable(situation_.stakes.front()) && reachable(situation_.stakes.back());
    if (!in_doubt || !(is(Ground::Town) || is(Ground::Village))) return false;
    constexpr int reaches = 5;
    std::vector<Vec> through;
    for (int bend = 0; bend <= reaches; ++bend)
      through.push_back({-1 + (site_.dry.east + 2) * bend / reaches, lots_.between(9.5, 12)});
    return add_stream(through);
  }

  Site& site_;
  const Situation& situation_;
  Lots& lots_;
  const Json& local_;
};

}  // namespace

void dress(Site& site, const Situation& situation, Lots& lots) { Gardener(site, situation, lots).dress(); }

}  // namespace leeward::contact
