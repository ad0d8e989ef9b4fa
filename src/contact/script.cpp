#include "contact/script.hpp"

#include "contact/posts.hpp"
#include "document/number.hpp"
#include "text/blanks.hpp"
#include "text/prose.hpp"

namespace leeward::contact {
namespace {

// A larger force has fewer bounds, so that every battle takes about as long to play.
int bounds_for(const Situation& situation) {
  const int battalions = french_battalions(situation);
  if (battalions <= 3) return 6;
  return battalions <= 5 ? 5 : 4;
}

Json tenths(double inches) { return document::integer_if_whole(tabletop::rounded(inches * 10) / 10.0); }

Json brigadier_sheet(int leadership) {
  constexpr int boxes = 10;
  constexpr int step = 3;
  Json levels = Json::array();
  for (int box = 0; box < boxes; ++box) levels.push_back(std::max(0, leadership - step * box));
  return {{"levels", std::move(levels)}};
}

class Scribe {
 public:
  Scribe(const Situation& situation, const Site& site)
      : situation_(situation), site_(site), attacker_(situation.kind == Kind::Defence ? Side::British : Side::French) {}

  Json write(BySide<Host> hosts) && {
    post(site_, hosts[attacker_], hosts[enemy_of(attacker_)]);
    const text::Blanks blanks{{"place", clipped(situation_.place)},
                              {"where", clipped(situation_.where)},
                              {"key", clipped(site_.key().name)},
                              {"bounds", text::spelled(bounds_for(situation_), "bound")}};
    const auto phrase = [&](const char* key) {
      return text::fill(phrases_for(situation_.kind).at(key).get<std::string>(), blanks);
    };
    file_ = {{"format", 1},
             {"game", "battle"},
             {"kind", "scenario"},
             {"title", phrase("title")},
             {"summary", phrase("summary")},
             {"attacker", name_of(attacker_)},
             {"bounds", bounds_for(situation_)},
             {"points_to_win", site_.key().points},
             {"table",
              {{"width", tenths(site_.table.east - site_.table.west)},
               {"depth", tenths(site_.table.north - site_.table.south)}}},
             {"french", {{"commander", hosts.french.commander}, {"briefing", phrase("french")}}},
             {"british", {{"commander", hosts.british.commander}, {"briefing", phrase("british")}}}};
    write_ground();
    for (const Side side : both_sides) write_host(hosts[side], side);
    return std::move(file_);
  }

 private:
  static const char* name_of(Side side) { return side == Side::French ? "French" : "British"; }

  Json spot(Vec at) const {
    const Bounds& table = site_.table;
    return {tenths(site_.mirrored ? table.east - at.x : at.x - table.west),
            tenths(attacker_ == Side::French ? at.y - table.south : table.north - at.y)};
  }

  Json entry_for(const Patch& patch) const {
    const bool band = patch.shape.width() > 0;
    Json entry = Json::object();
    if (!patch.name.empty()) entry["name"] = patch.name;
    if (band) entry["width"] = tenths(patch.shape.width());
    for (const Vec point : patch.shape.points()) entry[band ? "through" : "outline"].push_back(spot(point));
    return entry;
  }

  void write_ground() {
    for (const Objective& place : site_.objectives) {
      file_["towns"].push_back(
          {{"name", place.name}, {"at", spot(place.at)}, {"size", tenths(place.size)}, {"points", place.points}});
    }
    for (const Patch& road : site_.roads) file_["roads"].push_back(entry_for(road));
    for (const Patch& stream : site_.streams) file_["streams"].push_back(entry_for(stream));
    for (const Patch& wood : site_.woods) file_["woods"].push_back(entry_for(wood));
    for (const Patch& hill : site_.hills) file_["hills"].push_back(entry_for(hill));
    for (const Backdrop& backdrop : site_.scenery) {
      Json entry = entry_for(backdrop.patch);
      entry["kind"] = backdrop.kind;
      file_["scenery"].push_back(std::move(entry));
    }
  }

  Json entry_for(const Corps& corps, Side side) const {
    if (corps.garrisons) return {{"name", corps.name}, {"in", site_.objectives[*corps.garrisons].name}};
    return {{"name", corps.name}, {"at", spot(corps.at)}, {"facing", side == Side::French ? 0 : 180}};
  }

  Json battalion_entry(const Corps& battalion, Side side) {
    Json entry = entry_for(battalion, side);
    entry["sheet"] = battalion.sheet;
    entry["stands"] = battalion.stands;
    if (battalion.in_column) entry["formation"] = "assault";
    if (extra_sheets().contains(battalion.sheet)) file_["sheets"][battalion.sheet] = extra_sheets()[battalion.sheet];
    return entry;
  }

  void write_host(const Host& host, Side side) {
    const char* sheet = side == Side::French ? "republican" : "loyalist";
    file_["sheets"][sheet] = brigadier_sheet(host.leadership);
    for (const Command& brigade : host.brigades) {
      Json entry{{"name", brigade.name}, {"side", name_of(side)}, {"brigadier", entry_for(brigade.brigadier, side)}};
      entry["brigadier"]["sheet"] = sheet;
      for (const Corps& battalion : brigade.battalions) entry["battalions"].push_back(battalion_entry(battalion, side));
      for (const Corps& battery : brigade.batteries) entry["batteries"].push_back(entry_for(battery, side));
      file_["brigades"].push_back(std::move(entry));
    }
  }

  const Situation& situation_;
  const Site& site_;
  Side attacker_;
  Json file_;
};

}  // namespace

Json write_scenario(const Situation& situation, const Site& site, int rung, std::uint64_t variety) {
  return Scribe(situation, site).write({french_host(situation, rung, variety), british_host(situation, rung, variety)});
}

}  // namespace leeward::contact
