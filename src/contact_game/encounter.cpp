#include "contact_game/encounter.hpp"

#include <stdexcept>

#include "narration/phrase_book.hpp"
#include "narration/roll_table.hpp"

namespace leeward::contact_game {
namespace {

Json row_json(const Json& result, const Json& effect, const Json& tone, double chance) {
  return {{"result", result}, {"effect", effect}, {"tone", tone}, {"chance", chance}, {"terms", ""}};
}

}  // namespace

campaign::State Encounter::after(std::size_t row) const {
  campaign::State next = state;
  campaign::settle(next, kind, row, {});
  return next;
}

Json Encounter::rows() const {
  Json listed = Json::array();
  if (on_beach()) {
    const Json& words = narration::words_for_beach();
    listed[campaign::saved_on_beach] = row_json(words.at("saved"), words.at("saved_effect"), "good", 0);
    listed[campaign::captured_on_beach] = row_json(words.at("captured"), "", "bad", 1);
    return listed;
  }
  const Json table = narration::roll_table(state, at_sea());
  for (const Json& row : table.at("rows"))
    listed.push_back(row_json(row.at("result"), row.at("effect"), row.at("tone"), row.at("chance")));
  return listed;
}

contact::Situation Encounter::situation() const {
  if (on_beach()) return contact::situation_on_the_beach(state);
  std::optional<contact::Situation> found = contact::situation_of(state);
  if (!found) throw std::logic_error("a battle was wanted for a contact at sea");
  return std::move(*found);
}

std::string Encounter::subject() const { return narration::roll_subject(state); }

}  // namespace leeward::contact_game
