#include "battle_terminal/scene.hpp"

#include <fmt/format.h>

#include <stdexcept>

#include "core/bad_input.hpp"

namespace leeward::battle_terminal {
namespace {

// A to Z, then AA. A typed tag may be in either case, so no two brigades share their letters.
std::string letters_of(int brigade, bool capitals) {
  std::string letters;
  for (int rest = brigade + 1; rest > 0; rest = (rest - 1) / 26)
    letters.insert(letters.begin(), static_cast<char>((capitals ? 'A' : 'a') + (rest - 1) % 26));
  return letters;
}

}  // namespace

Scene::Scene(const Json& view, const Json& table) : view_(&view), table_(&table) {
  for (const Json& brigade : view.at("brigades")) {
    const std::string side = words(brigade, "side");
    const std::string letters = letters_of(brigade.at("id"), side == "french");
    things_.push_back({Thing::Sort::Brigade, brigade.at("id"), words(brigade, "name"), letters, side, &brigade});
    int number = 0;
    for (const Json& piece : view.at("pieces")) {
      if (piece.at("brigade") != brigade.at("id")) continue;
      things_.push_back(
          {Thing::Sort::Piece, piece.at("id"), words(piece, "name"), letters + std::to_string(number++), side, &piece});
    }
  }
  int id = 0;
  for (const Json& town : table.at("towns"))
    things_.push_back({Thing::Sort::Town, id++, words(town, "name"), "", "", &town});
}

Things Scene::all() const {
  Things found;
  for (const Thing& thing : things_) found.push_back(&thing);
  return found;
}

Things Scene::all(Thing::Sort sort) const {
  Things found = all();
  std::erase_if(found, [&](const Thing* thing) { return thing->sort != sort; });
  return found;
}

const Thing& Scene::find(Thing::Sort sort, int id) const {
  for (const Thing& thing : things_) {
    if (thing.sort == sort && thing.id == id) return thing;
  }
  throw std::logic_error("the view names something that it does not hold");
}

Things Scene::pieces_of(const Things& things) const {
  Things pieces;
  for (const Thing* thing : things) {
    if (thing->is_piece()) pieces.push_back(thing);
    if (!thing->is_brigade()) continue;
    pieces.push_back(&piece(thing->json->at("brigadier")));
    for (const Json& unit : thing->json->at("units")) pieces.push_back(&piece(unit));
  }
  return pieces;
}

std::optional<Vec> Scene::place_of(const Thing& thing) const {
  if (thing.is_town()) return vec_of(thing.json->at("at"));
  Vec sum;
  int count = 0;
  for (const Thing* each : pieces_of({&thing})) {
    const Json& stance = each->json->at("stance");
    if (stance.is_null()) continue;
    sum = sum + vec_of(stance.at("at"));
    ++count;
  }
  if (count == 0) return std::nullopt;
  return sum * (1.0 / count);
}

Vec Scene::need_place(const Thing& thing) const {
  const std::optional<Vec> place = place_of(thing);
  if (!place) throw BadInput(fmt::format("{} is not on the table", thing.name));
  return *place;
}

const Thing* Scene::garrison_of(const Thing& town) const {
  const Json& garrison = view_->at("towns").at(town.id).at("garrison");
  return garrison.is_null() ? nullptr : &piece(garrison);
}

Json spot_of(Vec at) { return {tabletop::rounded(at.x), tabletop::rounded(at.y)}; }

std::string inches(double hundredths) { return fmt::format("{}", tabletop::rounded(hundredths / 10) / 10.0); }

}  // namespace leeward::battle_terminal
