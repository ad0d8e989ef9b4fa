#include "contact_game/offer.hpp"

#include <fmt/format.h>

#include "narration/points.hpp"
#include "narration/roll_table.hpp"
#include "text/prose.hpp"

namespace leeward::contact_game {
namespace {

struct Label {
  std::string name;
  std::string detail;
};

Label label_of(const Ruling& ruling, const Encounter& encounter, const Json& rows) {
  switch (ruling.way) {
    case Way::Submit: return {"Accept the capture", "The force is lost."};
    case Way::Fight:
      return {"Fight it here",
              encounter.on_beach() ? "Only an outright victory saves the force." : "A battle, judged by its terms."};
    case Way::ComputerFights: return {"Let the computer fight it", "The same battle, played for both sides."};
    case Way::EnterResult: {
      const Json& row = rows.at(ruling.row.value_or(0));
      return {"Enter a result: " + row.at("result").get<std::string>(), text::capitalised(row.at("effect"))};
    }
    default: return {"Roll the die", ""};
  }
}

Json contact_json(const Encounter& encounter, Json subject) {
  return {{"kind", key_of(encounter.kind)},
          {"subject", std::move(subject)},
          {"at", encounter.at_sea() ? Json() : narration::point_json(encounter.place())},
          {"rows", encounter.rows()},
          {"battle", nullptr},
          {"no_battle", ""},
          {"opponents", opponents_json()}};
}

std::string prompt_at(const Encounter& encounter, const std::string& subject) {
  if (encounter.at_sea()) return subject + " is caught by the blockade. Roll, or enter the result of your own game.";
  return subject + (encounter.on_beach() ? ": caught on the beach. Give in, or fight?" : ": roll, or fight it out?");
}

}  // namespace

std::vector<Ruling> rulings_at(const Encounter& encounter, bool with_battle) {
  std::vector<Ruling> open{{encounter.on_beach() ? Way::Submit : Way::TakeDie}};
  if (with_battle) open.insert(open.end(), {{Way::Fight}, {Way::ComputerFights}});
  for (std::size_t row = 0; row < encounter.row_count(); ++row) open.push_back({Way::EnterResult, row});
  return open;
}

std::string name_of(const Ruling& ruling, const Encounter& encounter) {
  return label_of(ruling, encounter, encounter.rows()).name;
}

// The subject is the board's own, which keeps a secret voyage's general from those who may not know him.
void show_contact(Json& board, const Encounter& encounter) {
  const std::string subject = board.at("roll").at("subject");
  board["contact"] = contact_json(encounter, subject);
  board["prompt"] = prompt_at(encounter, subject);
  if (encounter.on_beach()) board["roll"] = nullptr;
}

Json offer(const Encounter& encounter, const Battlefield* field) {
  const campaign::State& state = encounter.state;
  const Json rows = encounter.rows();
  Json json{{"choices", Json::array()}};
  for (const Ruling& ruling : rulings_at(encounter, field != nullptr)) {
    const Json action = write_ruling(ruling);
    const Label label = label_of(ruling, encounter, rows);
    json["choices"].push_back(
        {{"kind", action.at("do")},
         {"label", label.name},
         {"detail", label.detail},
         {"action", action},
         {"pick", nullptr},
         {"force", encounter.at_sea() ? Json() : Json(state.acting)},
         {"at", nullptr},
         {"table", ruling.way == Way::TakeDie ? narration::roll_table(state, encounter.at_sea()) : Json()}});
  }
  if (encounter.at_sea()) return json;

  Json& contact = json["contact"] = contact_json(encounter, encounter.subject());
  if (field == nullptr) {
    contact["no_battle"] = text::capitalised(record_is_full) + ".";
  } else {
    contact["battle"] = field->preview();
    contact["rows"] = field->rows();
  }
  return json;
}

}  // namespace leeward::contact_game
