#include "contact_game/counsel.hpp"

#include <algorithm>

#include "adviser/counsel.hpp"

namespace leeward::contact_game {
namespace {

bool is_blind(const Proceedings& now, Seat seat) {
  return seat != Side::French && adviser::plan_is_sealed(now.encounter()->state);
}

// France's, once the contact has ended in this row, or with none by the die.
double chance_with(const Proceedings& now, std::optional<std::size_t> row) {
  const Encounter& encounter = *now.encounter();
  if (now.fight() != nullptr && now.fight()->over()) row = now.fight()->row();
  if (!row && encounter.on_beach()) row = campaign::captured_on_beach;
  return now.campaign().solution().chance(row ? encounter.after(*row) : encounter.state);
}

}  // namespace

Json advice_at_contact(const Proceedings& now, Seat seat) {
  Json json{{"side", key_of(Side::French)}, {"chance", nullptr}};
  for (const char* key : {"choices", "ideas", "proposals", "coast"}) json[key] = Json::array();
  if (is_blind(now, seat)) return json;
  json["chance"] = chance_with(now, std::nullopt);
  if (now.fight() != nullptr) return json;
  // None is marked as the best: a result is not a choice, and a battle's worth is the player's own skill.
  for (const Ruling& ruling : now.rulings_open())
    json["choices"].push_back({{"chance", chance_with(now, ruling.row)}, {"best", false}});
  return json;
}

Json weigh_at_contact(const Proceedings& now, Seat seat, const Json& action) {
  if (now.fight() != nullptr) throw BadInput("the adviser does not weigh a battle's moves: ask for a hint");
  if (is_blind(now, seat)) throw BadInput("nothing can be weighed while the plan is a secret");
  const std::optional<Ruling> ruling = read_ruling(action, now.encounter());
  const std::vector<Ruling> open = now.rulings_open();
  if (!ruling ||
      std::none_of(open.begin(), open.end(), [way = ruling->way](const Ruling& each) { return each.way == way; }))
    throw BadInput("that is not one of the ways to settle this");
  return {{"chance", chance_with(now, ruling->row)}};
}

}  // namespace leeward::contact_game
