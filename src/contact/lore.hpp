// The names, data sheets and phrases under data/contacts, and lots to draw among them.
#pragma once

#include <string>
#include <vector>

#include "contact/situation.hpp"
#include "core/generator.hpp"
#include "document/json.hpp"
#include "tabletop/plane.hpp"

namespace leeward::contact {

const Json& names();
const Json& names_in(const std::string& country);
const Json& extra_sheets();
const Json& phrases_for(Kind kind);

// A user's name for a town or a general, cut so that a longer name can be made of it.
std::string clipped(const std::string& name);

// Each use has its own lots, so that a change in the garrison changes nothing else.
enum class Draw : std::uint8_t { Ground, French, British, Rehearsal, Case, Trial };

class Lots {
 public:
  Lots(std::uint64_t variety, Draw draw) : generator_(variety, Stream::Dice, static_cast<std::uint64_t>(draw)) {}

  std::uint32_t below(std::size_t count) { return generator_.below(count); }
  bool one_in(std::size_t count) { return below(count) == 0; }
  double between(double least, double most) { return least + (most - least) * below(1001) / 1000; }
  tabletop::Vec spot_in(const tabletop::Bounds& area) {
    const double east = between(area.west, area.east);
    return {east, between(area.south, area.north)};
  }
  std::uint64_t seed() { return below(UINT32_MAX); }
  std::vector<std::string> shuffled(const Json& list);
  std::string one_of(const Json& list) { return list[below(list.size())]; }

 private:
  Generator generator_;
};

}  // namespace leeward::contact
