// The ground of a generated battle. Lengths are in inches, and the attacker comes from the south: script.cpp turns
// the table so that France always does.
#pragma once

#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

#include "contact/lore.hpp"
#include "tabletop/shape.hpp"

namespace leeward::contact {

using tabletop::Bounds;
using tabletop::Vec;

// What the battle's rules call a town.
struct Objective {
  std::string name;
  Vec at;
  double size = 4;
  int points = 0;

  Bounds bounds() const { return Bounds::around(at, size / 2); }
};

struct Patch {
  std::string name;
  tabletop::Shape shape;
};

inline bool meets_any(const std::vector<Patch>& patches, const std::vector<Vec>& hull) {
  return std::any_of(patches.begin(), patches.end(), [&](const Patch& patch) { return patch.shape.meets(hull); });
}

struct Backdrop {
  std::string_view kind;
  Patch patch;
};

struct Site {
  Bounds table;
  Bounds dry;  // The table, less any water.
  bool mirrored = false;
  std::vector<Objective> objectives;  // The key first, and then one to the east of it.
  std::vector<Patch> roads;
  std::vector<Patch> streams;
  std::vector<Patch> woods;
  std::vector<Patch> hills;
  std::vector<Backdrop> scenery;

  const Objective& key() const { return objectives.front(); }
};

// The middle of the attacker's first line, from the south of the dry ground.
inline constexpr double start_line = 6;
inline constexpr double sand_width = 7.5;

Site survey(const Situation& situation, std::uint64_t variety);

}  // namespace leeward::contact
