#include "campaign_game/board.hpp"

#include <fmt/format.h>

#include <array>

#include "gazetteer/describe.hpp"
#include "narration/ending.hpp"
#include "narration/points.hpp"
#include "narration/roll_table.hpp"
#include "narration/wording.hpp"
#include "text/prose.hpp"

namespace leeward::campaign_game {
namespace {

using namespace campaign;
using narration::line_json;
using narration::point_json;

std::string_view phase_of(const State& state) {
  if (state.winner()) return "over";
  if (state.stage == Stage::Plan) return "plan";
  if (state.stage == Stage::Deploy) return "deployment";
  if (state.stage == Stage::Foothold) return "landing";
  if (state.stage != Stage::Roll || state.roll >= Roll::SmallCraft) return "ashore";
  if (state.roll <= Roll::Stopped) return "blockade";
  return state.roll < Roll::Disembark ? "voyage" : "landing";
}

std::string waiting_prompt(const State& state, bool secret) {
  if (state.stage == Stage::Roll) return narration::roll_prompt(state, secret);
  if (const auto winner = state.winner()) return fmt::format("{} has won.", country_of(*winner));
  if (state.stage == Stage::Deploy) return "Britain posts its regulars.";
  return state.stage == Stage::Plan ? "France makes its plan." : "France gives its orders.";
}

Json squadron_json(const State& state, const Squadron& squadron, const Courses& courses) {
  struct Look {
    const char* state;
    const char* status;
    double progress;
  };
  // In the order of Passage.
  constexpr std::array<Look, 9> looks{{{"in_port", "In port", 0},
                                       {"in_port", "Stopped by the blockade", 0.03},
                                       {"at_sea", "At sea", 0.15},
                                       {"at_sea", "At sea", 0.3},
                                       {"at_sea", "Nearing the coast", 0.75},
                                       {"offshore", "Offshore", 1},
                                       {"landed", "Landed", 1},
                                       {"home", "Back in port", 0},
                                       {"lost", "Sunk or taken", 0.08}}};
  const Look& look = looks[static_cast<std::size_t>(squadron.passage)];
  const bool victualled = squadron.passage >= Passage::Provisioned && squadron.passage <= Passage::Offshore;

  const Map& map = state.map();
  const Voyage& voyage = state.voyage;
  const geo::Point from = voyage.captured_port ? voyage.captured_port->at : map.french_ports[voyage.port].at;
  return {
      {"id", fmt::format("{}-{}", state.forces_raised, squadron.aboard.id)},
      {"general", text::capitalised(narration::name_of(squadron.aboard.leader, *state.scenario))},
      {"state", look.state},
      {"status",
       victualled ? fmt::format("{}, with food for {}", look.status, text::weeks(squadron.food)) : look.status},
      {"course", line_json(courses.between(*map.coast, from, map.beach(squadron.landfall.value_or(voyage.target)).at))},
      {"progress", look.progress}};
}

Json plan_json(const State& state, const History& history) {
  const auto dispatch = history.dispatches.find(state.turn);
  if (!history.last_plan || dispatch == history.dispatches.end()) return nullptr;
  const Place landing = state.map().shore(history.last_plan->landing);
  return {{"army", dispatch->second.army},
          {"port", state.map().french_ports[history.last_plan->port].name},
          {"landing", gazetteer::name_of(state.map(), landing)},
          {"at", point_json(landing.at)},
          {"outline", dispatch->second.outline},
          {"objectives", dispatch->second.objectives}};
}

// The state cannot say, because a voyage in captured shipping replaces the one that was secret.
bool plan_is_hidden(const State& state, const History& history, Seat seat) {
  return seat != Side::French && state.scenario->british_side && history.turn_last_revealed != state.turn;
}

Json force_json(const State& state, const Force& force, const History& history) {
  return {{"id", force.id},
          {"general", text::capitalised(narration::name_of(force.leader, *state.scenario))},
          {"army", history.dispatches.at(force.raised).army},
          {"at", point_json(force.place.at)},
          {"where", narration::position_of(state, force.place)},
          {"regulars", force.regulars},
          {"irregulars", force.irregulars},
          {"momentum", force.momentum},
          {"waiting", force.standing == Standing::Waiting},
          {"shipping", force.shipping == Shipping::Ready}};
}

void add_towns(Json& json, const State& state) {
  const Map& map = state.map();
  for (SiteId id = 0; id < map.site_count(); ++id) {
    const Site& site = map.sites[id];
    const bool burned = state.burned[id] || (id == map.london && state.quarters_burned.any());
    const bool held = state.held[id] || (id == map.london && state.winner() == Side::French);
    if (held || burned) json["towns"].push_back({{"name", site.name}, {"held", held}, {"burned", burned}});
    if (site.dockyard) json["dockyards"].push_back({{"name", site.name}, {"ruined", state.ever_struck.test(id)}});
  }
  for (std::size_t quarter = 0; quarter < map.quarters.size(); ++quarter) {
    json["quarters"].push_back({{"name", map.quarters[quarter]},
                                {"held", state.quarters_held.test(quarter)},
                                {"burned", state.quarters_burned.test(quarter)}});
  }
}

}  // namespace

Json board(const State& state, const History& history, Seat seat) {
  const State seen = state.view(seat);
  const bool secret_voyage = seen.voyage.secret && seat != Side::French;
  const bool secret_roll = secret_voyage && seen.roll <= Roll::Stopped;
  Json json{{"game", "campaign"},
            {"rules", seen.rules().title},
            {"history", seen.scenario->history},
            {"prompt", waiting_prompt(seen, secret_roll)},
            {"turn", seen.turn},
            {"turns", seen.rules().turns},
            {"date", narration::date_of(seen.turn, *seen.scenario)},
            {"phase", phase_of(seen)},
            {"quarters_to_win", seen.rules().quarters_to_win},
            {"plan", plan_is_hidden(seen, history, seat) ? Json() : plan_json(seen, history)},
            {"tally", narration::dice_tally(history.annals)},
            {"ending", seen.winner() ? narration::ending(seen, history.annals) : Json()}};
  for (const char* key : {"roll", "pick", "planning"}) json[key] = nullptr;
  for (const char* key : {"choices", "squadrons", "forces", "marches", "zones", "towns", "quarters", "dockyards"}) {
    json[key] = Json::array();
  }

  if (seen.stage == Stage::Roll) {
    json["roll"] = {{"number", history.annals.rolls() + 1},
                    {"subject", narration::roll_subject(seen, secret_roll)},
                    {"table", narration::roll_table(seen, secret_roll)}};
  }
  if (!secret_voyage) {
    for (const Squadron& squadron : seen.voyage.squadrons)
      json["squadrons"].push_back(squadron_json(seen, squadron, history.courses));
  }
  for (const Force& force : seen.forces) json["forces"].push_back(force_json(seen, force, history));
  for (const auto& road : history.annals.roads) {
    json["marches"].push_back({{"turn", road.turn}, {"road", line_json(road.points)}});
  }
  for (const Place& zone : seen.zones) {
    json["zones"].push_back({{"at", point_json(zone.at)}, {"name", gazetteer::name_of(seen.map(), zone)}});
  }
  add_towns(json, seen);
  return json;
}

std::string status_line(const State& state) {
  const std::string date = narration::date_of(state.turn, *state.scenario);
  if (state.winner() == Side::French) return fmt::format("London fell in {}.", date);
  if (state.winner()) return fmt::format("Britain held out for {}.", text::spelled(state.turn, "turn"));

  const int turns = state.rules().turns;
  const std::string when =
      fmt::format("Turn {}{}, {}", state.turn, turns == 0 ? "" : fmt::format(" of {}", turns), date);
  if (state.forces.empty()) {
    return fmt::format("{}: {}.", when, state.stage == Stage::Plan ? "a plan is wanted" : "an expedition is under way");
  }
  const Force& first = state.forces[0];
  return fmt::format("{}: {} is {}.", when, narration::name_of(first.leader, *state.scenario),
                     narration::position_of(state, first.place));
}

}  // namespace leeward::campaign_game
