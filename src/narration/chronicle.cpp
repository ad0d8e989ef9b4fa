#include "narration/chronicle.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "gazetteer/describe.hpp"
#include "narration/phrase_book.hpp"
#include "narration/points.hpp"
#include "narration/roll_table.hpp"
#include "narration/wording.hpp"
#include "text/prose.hpp"

namespace leeward::narration {
namespace {

using campaign::Happened;
using campaign::Happening;
using campaign::Place;

// "two units at London and one unit 12 miles N of Dover"
std::string british_posts(const campaign::State& state) {
  std::vector<std::string> posts;
  for (const Place& zone : state.zones) {
    if (std::find(state.zones.begin(), &zone, zone) != &zone) continue;
    const auto units = static_cast<int>(std::count(state.zones.begin(), state.zones.end(), zone));
    posts.push_back(fmt::format("{} {}", text::spelled(units, "unit"), gazetteer::where(state.map(), zone)));
  }
  return text::listed(posts);
}

Blanks blanks_for_plan(const Episode& episode) {
  const campaign::State& state = episode.after;
  const campaign::Voyage& voyage = state.voyage;
  const std::string& army = episode.dispatch.army;
  return {{"army", army.starts_with("The ") || army.starts_with("the ") ? army.substr(4) : army},
          {"port", state.map().french_ports[voyage.port].name},
          {"commander", name_of(voyage.squadrons[0].aboard.leader, *state.scenario)},
          {"second", name_of(voyage.squadrons[1].aboard.leader, *state.scenario)},
          {"target", gazetteer::where(state.map(), state.map().shore(voyage.target))}};
}

bool is_capture(Happening what) {
  return what == Happening::SquadronLost || what == Happening::CapturedOnBeach || what == Happening::Surrenders ||
         what == Happening::Destroyed || what == Happening::Disperses || what == Happening::AttackCrushed;
}

bool has_place(const Happened& happened) { return happened.place != Place{}; }

Blanks blanks_for(const Happened& happened, const Episode& episode, bool secret) {
  const campaign::State& state = episode.before;
  const campaign::Map& map = state.map();
  if (happened.what == Happening::PlanMade || happened.what == Happening::PlanRevealed) return blanks_for_plan(episode);
  if (happened.what == Happening::BritainDeploys) return {{"posts", british_posts(state)}};
  if (happened.what == Happening::TurnBegins) return {{"date", date_of(happened.amount, *state.scenario)}};

  Blanks blanks{{"general", name_of(happened.leader, *state.scenario, secret)},
                {"amount", std::to_string(happened.amount)},
                {"units", text::spelled(happened.amount, "unit")},
                {"miles", text::miles({happened.amount})},
                {"weeks", text::weeks({static_cast<std::int16_t>(happened.amount)})}};
  if (!has_place(happened)) return blanks;

  const Place& place = happened.place;
  blanks["where"] = position_of(state, place);
  blanks["island"] = map.coast->landmasses()[place.landmass].name;
  if (place.in_town()) blanks["town"] = map.sites[place.town].name;
  if (happened.what == Happening::Embarks) blanks["from"] = gazetteer::name_of(map, happened.from);
  if (happened.what == Happening::QuarterTaken || happened.what == Happening::QuarterBurned) {
    blanks["quarter"] = map.quarters[happened.amount];
  }
  if (happened.what == Happening::Marches) {
    blanks["road"] = text::counted(std::max(1, map.overland(happened.from, place).rounded()), "mile");
  }
  return blanks;
}

}  // namespace

// A secret voyage is on the state from its plan to the next, but only its blockade is told in secret.
bool Chronicle::keeps_secret(const Episode& episode) const {
  const campaign::State& before = episode.before;
  if (french_ || !episode.after.voyage.secret) return false;
  return before.stage == campaign::Stage::Plan ||
         (before.stage == campaign::Stage::Roll && before.roll <= campaign::Roll::Stopped);
}

void Chronicle::add_sentence(Entry& entry, const Json& words, const Happened& happened, const Episode& episode) {
  const Json& ways = words.at(episode.fought && words.contains("fought") ? "fought" : "say");
  // The wordings take turns, starting from one that the step picks, so that a replay tells the same story.
  std::size_t& wording = last_wording_[static_cast<std::size_t>(happened.what)];
  wording = wording == 0 ? episode.step + 1 : wording + 1;
  const std::size_t way = wording % ways.size();
  if (!entry.text.empty()) entry.text += ' ';
  entry.text += fill(ways[way].get<std::string>(), blanks_for(happened, episode, keeps_secret(episode)));
  if (words.at("tone") != "plain") entry.tone = words.at("tone");
  if (words.contains("style")) entry.style = words.at("style");
  if (has_place(happened)) entry.at = happened.place.at;
}

// The rules give a captured general back for the next turn, and a history must say how.
void Chronicle::tell_of_exchanges(Entry& entry, const Episode& episode) {
  for (const campaign::Squadron& squadron : episode.after.voyage.squadrons) {
    const campaign::Leader& leader = squadron.aboard.leader;
    if (prisoners_.erase(leader.general) == 0 || leader.general == campaign::stand_in) continue;
    entry.text += ' ' + fill(words_for_aside("exchanged").at("say").front().get<std::string>(),
                             {{"general", name_of(leader, *episode.after.scenario)}});
  }
}

void Chronicle::tell_orders(const Episode& episode) {
  std::string orders = episode.dispatch.outline;
  if (!episode.dispatch.objectives.empty()) {
    orders += fmt::format("{}Objectives: {}.", orders.empty() ? "" : "\n", text::listed(episode.dispatch.objectives));
  }
  if (!orders.empty()) entries_.push_back({.step = episode.step, .style = "orders", .text = std::move(orders)});
}

void Chronicle::tell(const Episode& episode) {
  std::optional<std::size_t> main_entry;
  const auto open_entry = [&] {
    entries_.push_back({.step = episode.step});
    return entries_.size() - 1;
  };
  for (const campaign::Event& event : episode.events) {
    if (const auto* rolled = std::get_if<campaign::Rolled>(&event)) {
      main_entry = open_entry();
      entries_.back().roll = rolls_.size();
      if (!episode.kept) episode.kept = std::make_shared<const campaign::State>(episode.before);
      rolls_.push_back({episode.kept, rolled->face, static_cast<int>(rolls_.size()) + 1, keeps_secret(episode)});
      continue;
    }
    const auto& happened = std::get<Happened>(event);
    if (happened.what == Happening::PlanRevealed && french_) continue;
    const bool hidden_plan = happened.what == Happening::PlanMade && keeps_secret(episode);
    const Json& words = hidden_plan ? words_for_aside("plan_hidden") : words_for(happened.what);
    const bool alone = words.contains("alone");
    if (!alone && !main_entry) main_entry = open_entry();
    const std::size_t entry = alone ? open_entry() : main_entry.value_or(0);
    add_sentence(entries_[entry], words, happened, episode);
    if ((happened.what == Happening::PlanMade && !hidden_plan) || happened.what == Happening::PlanRevealed) {
      tell_of_exchanges(entries_[entry], episode);
      tell_orders(episode);
    }
    if (is_capture(happened.what) && !keeps_secret(episode)) prisoners_.insert(happened.leader.general);
  }
}

void Chronicle::tell_of_stand_on_beach(const Episode& episode) {
  tell(episode);
  const Happened caught = befalls(episode.before.force(episode.before.acting), Happening::CapturedOnBeach);
  add_sentence(entries_.back(), words_for_aside("caught_on_beach"), caught, episode);
}

void Chronicle::tell(std::size_t step, const Bulletin& bulletin) {
  entries_.push_back(
      {.step = step, .text = bulletin.text, .tone = bulletin.tone, .at = bulletin.at, .fight = fights_.size()});
  fights_.push_back(bulletin.fight);
}

Json Chronicle::entries(std::size_t from) const {
  Json told = Json::array();
  for (std::size_t index = from; index < entries_.size(); ++index) {
    const Entry& entry = entries_[index];
    Json& json = told.emplace_back(Json{{"step", entry.step},
                                        {"style", entry.style},
                                        {"text", entry.text},
                                        {"tone", entry.tone},
                                        {"at", entry.at ? point_json(*entry.at) : Json()},
                                        {"roll", nullptr}});
    if (entry.fight) json["fight"] = fights_[*entry.fight];
    if (!entry.roll) continue;
    const RollMade& roll = rolls_[*entry.roll];
    Json table = roll_table(*roll.before, roll.secret);
    json["roll"] = {{"number", roll.number},
                    {"subject", roll_subject(*roll.before, roll.secret)},
                    {"die", roll.face},
                    {"score", roll.before->pending_roll().score(roll.face)},
                    {"row", row_of_face(table, roll.face)}};
    json["roll"]["table"] = std::move(table);
  }
  return told;
}

}  // namespace leeward::narration
