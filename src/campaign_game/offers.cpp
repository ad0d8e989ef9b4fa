#include "campaign_game/offers.hpp"

#include <functional>

#include "campaign_game/actions.hpp"

namespace leeward::campaign_game {
namespace {

using namespace campaign;

constexpr std::size_t stretches_of_coast = 24;

// The first beach of each stretch at which the step is legal.
void offer_round_the_coast(const State& view, const std::function<Step(geo::BeachId)>& step_at, Json& actions) {
  const std::size_t beaches = view.map().coast->beaches().size();
  for (std::size_t stretch = 0; stretch < stretches_of_coast; ++stretch) {
    const std::size_t end = beaches * (stretch + 1) / stretches_of_coast;
    for (std::size_t beach = beaches * stretch / stretches_of_coast; beach < end; ++beach) {
      const Step step = step_at(static_cast<geo::BeachId>(beach));
      if (!view.objection(step).empty()) continue;
      actions.push_back(write_action({step}, view));
      break;
    }
  }
}

Json needing(const char* key, Json action) { return {{"action", std::move(action)}, {"needs", key}}; }

// Returns the open choice, having added some ways to make it.
Json offer_open(const State& view, const Step& open, Json& actions) {
  const Map& map = view.map();
  if (const auto* usual = std::get_if<Plan>(&open)) {
    const auto plan_at = [&](geo::BeachId beach) {
      Plan plan = *usual;
      plan.port = map.french_port_nearest(beach);
      plan.landing = beach;
      return plan;
    };
    offer_round_the_coast(view, plan_at, actions);
    return needing("landing", {{"do", "plan"}});
  }
  if (const auto* sail = std::get_if<Sail>(&open)) {
    offer_round_the_coast(view, [&](geo::BeachId beach) { return Sail{sail->force, beach}; }, actions);
    return needing("landing", {{"do", "sail"}, {"force", sail->force}});
  }
  // For these two the rules list every town.
  if (std::holds_alternative<March>(open)) return needing("to", {{"do", "march"}});
  return needing("at", {{"do", "deploy"}});
}

}  // namespace

Json offers(const State& view) {
  const Choices choices = view.choices();
  Json actions = Json::array();
  Json open = Json::array();
  for (const Step& step : choices.listed) actions.push_back(write_action({step}, view));
  for (const Step& step : choices.open) open.push_back(offer_open(view, step, actions));
  return {{"actions", std::move(actions)}, {"open", std::move(open)}};
}

std::vector<Outcome<Json>> outcomes_of(const State& state) {
  std::vector<Outcome<Json>> outcomes;
  for (const auto& outcome : state.outcomes())
    outcomes.push_back({write_action({outcome.step}, state), outcome.weight});
  return outcomes;
}

}  // namespace leeward::campaign_game
