#include "battle_narration/chronicle.hpp"

#include "battle_narration/effects.hpp"
#include "battle_narration/lines.hpp"

namespace leeward::battle_narration {

Json chronicle(const Log& log, Privy privy, std::size_t from) {
  Json entries = Json::array();
  std::size_t index = 0;
  for (const Entry& entry : log.entries()) {
    if (!may_read(entry, privy) || index++ < from) continue;
    Line line = line_of(log, entry);
    Json& told = entries.emplace_back();
    told["step"] = entry.step - steps_hidden(entry.secret_steps, privy);
    told["style"] = line.style;
    told["text"] = std::move(line.text);
    told["side"] = line.side ? Json(key_of(*line.side)) : Json();
    told["tone"] = line.tone;
    told["dice"] = dice_of(log, entry);
    told["effects"] = effects_of(log, entry);
    told["roll"] = nullptr;
  }
  return entries;
}

}  // namespace leeward::battle_narration
