#include "campaign/plan.hpp"

#include "campaign/blockade.hpp"
#include "campaign/ports.hpp"
#include "campaign/sequence.hpp"

namespace leeward::campaign {
namespace {

// Filled in where it lies, which is several times quicker than assigning a new one.
void fit_out(State& state, GeneralId general, Post post) {
  static constexpr Squadron empty_squadron{};
  Force& aboard = state.voyage.squadrons.push_back(empty_squadron).aboard;
  aboard.id = ++state.forces_raised;
  aboard.leader = {general, post};
  aboard.generals = bit_of(general);
  aboard.raised = state.turn;
  aboard.regulars = static_cast<std::int16_t>(state.rules().units_per_squadron);
}

}  // namespace

Objection objection_to(const State& state, const Plan& plan) {
  if (state.stage != Stage::Plan) return "a plan is made only at the start of a turn";
  if (!can_send_expedition(state)) return "too many forces are ashore already: merge some first";
  if (plan.port >= state.map().french_ports.size()) return "there is no such port of departure";
  for (const GeneralId general : {plan.commander, plan.second}) {
    if (general != stand_in && general >= state.scenario->generals.size()) return "there is no such general";
    if (is_ashore(state, general)) return "a general who is ashore cannot lead a new expedition";
  }
  if (plan.commander == plan.second && plan.commander != stand_in) return "one general cannot fill both posts";
  return objection_to_landing(state, plan.landing);
}

Objection objection_to(const State& state, const StayHome& /*stay*/) {
  if (state.stage != Stage::Plan) return "the time to hold back the expedition is the start of a turn";
  if (state.forces.empty()) return "with no force ashore, France must send an expedition";
  return {};
}

void decide(State& state, const Plan& plan, Report report) {
  Voyage& voyage = state.voyage;
  voyage.squadrons.clear();
  voyage.port = plan.port;
  voyage.captured_port.reset();
  voyage.target = plan.landing;
  voyage.crossing = {};
  voyage.secret = state.scenario->british_side;
  fit_out(state, plan.commander, Post::Commander);
  fit_out(state, plan.second, Post::Second);
  state.deployment_due = state.scenario->british_side;
  report(Happened{.what = Happening::PlanMade});
  run_blockade(state, report);
}

void decide(State& state, const StayHome& /*stay*/, Report report) {
  state.voyage = {};
  state.deployment_due = state.scenario->british_side;
  report(Happened{.what = Happening::StaysHome});
  proceed(state, report);
}

}  // namespace leeward::campaign
