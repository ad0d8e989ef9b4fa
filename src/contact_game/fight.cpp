#include "contact_game/fight.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "battle_game/battle_game.hpp"
#include "contact/engagement.hpp"
#include "contact_game/ruling.hpp"
#include "narration/wording.hpp"
#include "session/session.hpp"

namespace leeward::contact_game {
namespace {

// `lead` is followed by the row's result.
narration::Bulletin bulletin_with(const Encounter& encounter, std::size_t row, const std::string& lead, const char* how,
                                  Json steps) {
  const Json rows = encounter.rows();
  const Json& result = rows.at(row).at("result");
  return {.text = fmt::format("{}: {}.", lead, result.get<std::string>()),
          .tone = rows.at(row).at("tone"),
          .at = encounter.at_sea() ? std::nullopt : std::optional(encounter.place()),
          .fight = {{"kind", key_of(encounter.kind)}, {"how", how}, {"result", result}, {"steps", std::move(steps)}}};
}

}  // namespace

Fight::Fight(const Encounter& encounter, std::shared_ptr<const Battlefield> field, Opening opening)
    : encounter_(encounter),
      field_(std::move(field)),
      opening_(std::move(opening)),
      players_(opening_.players),
      battle_(battle_game::start(std::shared_ptr<const battle::Scenario>(field_, &field_->scenario()))) {
  battle_->play_to({people()});
  note_standing();
}

Fight::Fight(const Fight& other)
    : encounter_(other.encounter_),
      field_(other.field_),
      opening_(other.opening_),
      players_(other.players_),
      battle_(other.battle_->copied()),
      battle_steps_(other.battle_steps_),
      hand_overs_(other.hand_overs_),
      course_(other.course_),
      hindsight_(other.hindsight_) {}

BySide<bool> Fight::people() const { return {players_.french == session::human, players_.british == session::human}; }

Json Fight::play(const Json& action) {
  Json step = battle_->play(action);
  ++battle_steps_;
  note_standing();
  return step;
}

void Fight::hand_over(Side side, std::string opponent) {
  players_[side] = std::move(opponent);
  hand_overs_.push_back(battle_steps_);
  battle_->play_to({people(), hindsight_});
}

void Fight::see_with_hindsight(bool hindsight) {
  hindsight_ = hindsight;
  battle_->play_to({people(), hindsight_});
}

contact::Standing Fight::standing() const {
  return contact::standing_of(field_->terms(), battle_game::state_of(*battle_));
}

std::string Fight::account() const { return contact::standing_in_words(field_->terms(), standing()); }

std::string Fight::verdict() const {
  return fmt::format("By the battle's terms: {}.", field_->rows().at(row()).at("result").get<std::string>());
}

void Fight::note_standing() {
  const contact::Standing now = standing();
  if (!course_.empty() && course_.back().points == now.points && course_.back().holds_key == now.holds_key) return;
  course_.push_back({last_step(), field_->row_of(now), now.points, now.holds_key});
}

Json Fight::with_stakes(Json json) const {
  const contact::Standing now = standing();
  Json fight{{"number", opening_.number},
             {"kind", key_of(encounter_.kind)},
             {"subject", encounter_.subject()},
             {"title", field_->scenario().title},
             {"date", narration::date_of(encounter_.state.turn, *encounter_.state.scenario)},
             {"first_step", opening_.step},
             {"players", {{"french", players_.french}, {"british", players_.british}}},
             {"table", battle_->chart()},
             {"terms", contact::scoring_of(field_->terms())},
             {"rows", field_->rows()},
             {"opponents", opponents_json()},
             {"aftermath", nullptr}};
  fight["standing"] = {{"row", row()},
                       {"points", now.points},
                       {"key_place", field_->terms().key_place},
                       {"holds_key", now.holds_key},
                       {"sum", account()}};
  for (const Turn& turn : course_) {
    fight["course"].push_back(
        {{"step", turn.step}, {"row", turn.row}, {"points", turn.points}, {"holds_key", turn.holds_key}});
  }
  // The battle's own verdict goes by its towns alone, and may be at odds with the terms.
  if (over()) {
    fight["aftermath"] = {{"winner", session::side_json(battle_->winner())}, {"row", row()}, {"account", account()}};
    json["prompt"] = verdict();
    json["ending"]["title"] = field_->rows().at(row()).at("result");
    json["ending"]["paragraphs"][0] = account();
  }
  json["fight"] = std::move(fight);
  return json;
}

Json Fight::chronicle(Seat seat, std::size_t from) const {
  Json entries = battle_->chronicle(seat, from);
  for (Json& entry : entries) {
    const auto step = entry.at("step").get<std::size_t>();
    const auto earlier = std::count_if(hand_overs_.begin(), hand_overs_.end(), [step](auto at) { return at < step; });
    entry["step"] = opening_.step + step + static_cast<std::size_t>(earlier);
  }
  if (over() && !entries.empty()) {
    entries.back()["text"] = account() + " " + verdict();
    entries.back()["tone"] = field_->rows().at(row()).at("tone");
  }
  return entries;
}

narration::Bulletin Fight::bulletin() const {
  const bool by_computer = opening_.players.french != session::human;
  const std::string lead = fmt::format("{} is fought out {}{}. {} The result", field_->scenario().title,
                                       by_computer ? "by the computer" : "on the table",
                                       hand_overs_.empty() ? "" : ", and finished by the computer", account());
  const Json steps{{"first", opening_.step}, {"last", last_step()}};
  return bulletin_with(encounter_, row(), lead, by_computer ? "computer" : "fought", steps);
}

narration::Bulletin bulletin_of_entry(const Encounter& encounter, std::size_t row) {
  const std::string lead =
      encounter.at_sea() ? "The result of the players' own naval game is entered"
                         : fmt::format("{}. The result on the players' own table is entered", encounter.subject());
  return bulletin_with(encounter, row, lead, "entered", nullptr);
}

}  // namespace leeward::contact_game
