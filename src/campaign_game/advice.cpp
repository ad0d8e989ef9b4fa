#include "campaign_game/advice.hpp"

#include <algorithm>

#include "adviser/shoreline.hpp"
#include "campaign/plan.hpp"
#include "campaign_game/actions.hpp"
#include "campaign_game/decision.hpp"
#include "core/bad_input.hpp"
#include "gazetteer/describe.hpp"
#include "gazetteer/find.hpp"
#include "narration/points.hpp"

namespace leeward::campaign_game {
namespace {

using namespace campaign;
using adviser::Counsel;
using adviser::Weighed;

constexpr std::size_t beaches_proposed = 3;

Step legal_step(const Json& action, const State& view) {
  const Step step = read_action(action, view).step;
  if (const Objection objection = view.objection(step); !objection.empty()) throw BadInput(std::string(objection));
  return step;
}

// A Pick's action lacks its beach, so it is read with one that is sure to be legal.
Step voyage_of(Json action, const State& view) {
  const std::string verb = action.is_object() && action["do"].is_string() ? action["do"].get<std::string>() : "";
  if (verb != "plan" && verb != "sail") throw BadInput("landing: must be a plan or a sail action");
  const geo::BeachId beach = gazetteer::landing_at(view, {view.map().beach(0).at});
  action["landing"] = narration::point_json(view.map().beach(beach).at);
  return legal_step(action, view);
}

Step bound_for(Step voyage, geo::BeachId beach, const Map& map) {
  if (auto* plan = std::get_if<Plan>(&voyage))
    *plan = {map.french_port_nearest(beach), beach, plan->commander, plan->second};
  if (auto* sail = std::get_if<Sail>(&voyage)) sail->landing = beach;
  return voyage;
}

Json proposal_json(const State& view, const Place& place, const Weighed& weighed) {
  return {{"name", gazetteer::name_of(view.map(), place)},
          {"at", narration::point_json(place.at)},
          {"action", write_action({weighed.step}, view)},
          {"chance", weighed.chance},
          {"best", false}};
}

Json coast_json(const geo::Coast& coast, const std::vector<double>& chances) {
  Json bands = Json::array();
  for (const adviser::Band& band : adviser::bands_of(coast, chances)) {
    Json lines = Json::array();
    for (const auto& line : band.lines) lines.push_back(narration::line_json(line));
    bands.push_back({{"least", band.least}, {"most", band.most}});
    bands.back()["lines"] = std::move(lines);
  }
  return bands;
}

void advise_on_landing(Json& json, const Counsel& counsel, const Step& voyage, const Json& offered) {
  const State& view = counsel.view();
  const Map& map = view.map();
  const std::vector<double> chances = counsel.landing_chances(voyage);
  json["coast"] = coast_json(*map.coast, chances);
  for (const geo::BeachId beach : adviser::best_beaches(*map.coast, chances, beaches_proposed)) {
    json["proposals"].push_back(proposal_json(view, map.shore(beach), {bound_for(voyage, beach, map), chances[beach]}));
  }
  if (!offered.contains("planning")) return;
  for (const Json& idea : offered.at("planning").at("ideas")) {
    const gazetteer::Spot spot = gazetteer::find_spot(map, idea.at("landing").get<std::string>());
    json["ideas"].push_back(chances[gazetteer::landing_at(view, spot)]);
  }
}

double chance_of_choice(const Counsel& counsel, const Json& choice) {
  if (!choice.at("action").is_null()) return counsel.chance_after(legal_step(choice.at("action"), counsel.view()));
  const std::vector<double> chances =
      counsel.landing_chances(voyage_of(choice.at("pick").at("action"), counsel.view()));
  return *std::max_element(chances.begin(), chances.end());
}

// Only some of the places that a march or a post may take are listed, and the solver's own need not be among them.
void propose_places(Json& json, const State& view, const std::vector<Weighed>& own, const Json& choices) {
  for (const Weighed& weighed : own) {
    const auto* march = std::get_if<March>(&weighed.step);
    const auto* deploy = std::get_if<Deploy>(&weighed.step);
    if (!march && !deploy) return;
    const Json proposal = proposal_json(view, march ? march->to : deploy->place, weighed);
    const auto same = [&](const Json& choice) { return choice.at("action") == proposal.at("action"); };
    if (std::none_of(choices.begin(), choices.end(), same)) json["proposals"].push_back(proposal);
  }
}

// Of choices that are as good as one another the solver's own is marked, since it is the one that gets on with it.
void mark_best(Json& json, const Json& choices, const Json& own_action) {
  Json* best = nullptr;
  double best_merit = -1;
  const auto consider = [&](Json& figure, const Json& action) {
    const double merit = figure.at("chance").get<double>() + (action == own_action ? adviser::negligible : 0);
    if (merit <= best_merit) return;
    best = &figure;
    best_merit = merit;
  };
  for (Json& proposal : json["proposals"]) consider(proposal, proposal.at("action"));
  for (std::size_t index = 0; index < choices.size(); ++index)
    consider(json["choices"][index], choices[index].at("action"));
  if (best) (*best)["best"] = true;
}

}  // namespace

Json advice(const Counsel& counsel, const History& history, const Json& request) {
  const State& view = counsel.view();
  Json json{{"side", key_of(counsel.side())}, {"chance", or_null(counsel.chance())}, {"choices", Json::array()},
            {"ideas", Json::array()},         {"proposals", Json::array()},          {"coast", Json::array()}};
  std::optional<Step> voyage;
  if (request.contains("landing")) {
    voyage = voyage_of(request.at("landing"), view);
  } else if (view.stage == Stage::Plan && can_send_expedition(view)) {
    voyage = voyage_of({{"do", "plan"}}, view);
  }
  if (view.to_act() == Actor::Chance) return json;

  const Json offered = decision(view, history);
  const Json& choices = offered.at("choices");
  for (const Json& choice : choices) {
    json["choices"].push_back({{"chance", chance_of_choice(counsel, choice)}, {"best", false}});
  }
  const std::vector<Weighed> own = counsel.own_choices();
  if (voyage) {
    advise_on_landing(json, counsel, *voyage, offered);
  } else {
    propose_places(json, view, own, choices);
  }
  mark_best(json, choices, write_action({own.front().step}, view));
  return json;
}

Json weigh(const Counsel& counsel, const Json& action) {
  if (counsel.view().to_act() == Actor::Chance)
    throw BadInput("a die is to be rolled now, so there is nothing to weigh");
  return {{"chance", counsel.chance_after(legal_step(action, counsel.view()))}};
}

}  // namespace leeward::campaign_game
