// A battle's view and table, with a way to find each thing in them by id or by what a player calls it.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "tabletop/plane.hpp"
#include "terminal/layout.hpp"

namespace leeward::battle_terminal {

using tabletop::Vec;
using terminal::words;

struct Thing {
  enum class Sort : std::uint8_t { Piece, Brigade, Town };

  Sort sort = Sort::Piece;
  int id = 0;
  std::string name;
  // What the map shows: a letter for the brigade, in capitals for France, and for a piece its number there.
  std::string tag;
  std::string side;  // Empty for a town.
  const Json* json = nullptr;

  bool is_piece() const { return sort == Sort::Piece; }
  bool is_brigade() const { return sort == Sort::Brigade; }
  bool is_town() const { return sort == Sort::Town; }
  // "A1 7th Line"
  std::string label() const { return tag.empty() ? name : tag + " " + name; }
};
using Things = std::vector<const Thing*>;

// Both must outlive it.
class Scene {
 public:
  Scene(const Json& view, const Json& table);

  const Json& view() const { return *view_; }
  const Json& table() const { return *table_; }
  const Json& decision() const { return view_->at("decision"); }

  Things all() const;
  Things all(Thing::Sort sort) const;
  const Thing& find(Thing::Sort sort, int id) const;
  const Thing& piece(int id) const { return find(Thing::Sort::Piece, id); }
  const Thing& town(int id) const { return find(Thing::Sort::Town, id); }
  // Each piece itself, and for each brigade its brigadier and then its units.
  Things pieces_of(const Things& things) const;

  // Its centre, or the middle of a brigade. Nothing if it is not on the table.
  std::optional<Vec> place_of(const Thing& thing) const;
  // The same, but throws BadInput.
  Vec need_place(const Thing& thing) const;
  // Null for an empty town.
  const Thing* garrison_of(const Thing& town) const;

 private:
  const Json* view_;
  const Json* table_;
  std::vector<Thing> things_;
};

inline Vec vec_of(const Json& spot) { return {spot.at(0).get<double>(), spot.at(1).get<double>()}; }
Json spot_of(Vec at);
// To a tenth, with no unit: "4.5".
std::string inches(double hundredths);

}  // namespace leeward::battle_terminal
