#include "battle_terminal/enquiries.hpp"

#include "battle_terminal/map.hpp"
#include "battle_terminal/phrase.hpp"
#include "battle_terminal/reports.hpp"

namespace leeward::battle_terminal {
namespace {

// Every brigade, unless a side or some names are given.
Things things_asked_about(Phrase& phrase, const Scene& scene) {
  Things things = scene.all(Thing::Sort::Brigade);
  if (phrase.take({"french", "british"})) {
    std::erase_if(things, [&](const Thing* brigade) { return brigade->side != phrase.last_taken(); });
  } else if (!phrase.done()) {
    things = phrase.need_things("unit", scene.all());
  }
  phrase.finish();
  return things;
}

std::string close_up_as_text(Phrase& phrase, const Scene& scene) {
  const Thing& thing = phrase.need_thing("town or unit", scene.all());
  phrase.finish();
  return map_as_text(scene, scene.need_place(thing));
}

}  // namespace

std::string situation_as_text(const Scene& scene) {
  return map_as_text(scene) + key_as_text(scene) + score_as_text(scene);
}

std::optional<std::string> answer_enquiry(const std::string& answer, const Scene& scene) {
  Phrase phrase(answer);
  if (phrase.take({"map"})) return phrase.done() ? situation_as_text(scene) : close_up_as_text(phrase, scene);
  if (phrase.take({"units", "unit", "look"})) return units_as_text(scene, things_asked_about(phrase, scene));
  if (phrase.take({"sheets", "sheet"})) return sheets_as_text(scene, things_asked_about(phrase, scene));
  if (phrase.take({"score"}) && phrase.done()) return score_as_text(scene);
  return std::nullopt;
}

}  // namespace leeward::battle_terminal
