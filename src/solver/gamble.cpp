#include "solver/gamble.hpp"

#include "campaign/landing.hpp"
#include "campaign/voyage.hpp"

namespace leeward::solver {

// The squadrons are given one unit and two, so that a force's size tells whose it is.
Gamble::Gamble(State launched, const Arrival* arrival) {
  std::int16_t mark = 0;
  for (campaign::Squadron& squadron : launched.voyage.squadrons) {
    squadron.aboard.regulars = ++mark;
    squadron.aboard.irregulars = 0;
  }
  const auto crossing = [](const State& state) { return state.roll < campaign::Roll::Arrival; };
  roll_while(launched, crossing, [&](const State& crossed, double chance) {
    if (arrival != nullptr) {
      arrive(crossed, *arrival, 0, {}, chance);
    } else {
      enter_port(crossed, chance);
    }
  });
}

void Gamble::enter_port(State state, double chance) {
  for (campaign::Squadron& squadron : state.voyage.squadrons) {
    if (squadron.passage == campaign::Passage::Sailing) land_in_port(state, squadron, state.map().london, {});
  }
  note(state, {}, chance);
}

void Gamble::arrive(const State& state, const Arrival& arrival, std::size_t squadron, Ending ending, double chance) {
  using campaign::Passage;
  if (squadron == state.voyage.squadrons.size()) {
    State landing = state;
    const auto offshore = [](const campaign::Squadron& each) { return each.passage == Passage::Offshore; };
    if (std::any_of(state.voyage.squadrons.begin(), state.voyage.squadrons.end(), offshore))
      campaign::proceed(landing, {});
    const auto disembarking = [](const State& each) { return each.roll == campaign::Roll::Disembark; };
    roll_while(landing, disembarking, [&](const State& landed, double share) { note(landed, ending, share); }, chance);
    return;
  }
  if (state.voyage.squadrons[squadron].passage != Passage::Sailing) {
    arrive(state, arrival, squadron + 1, ending, chance);
    return;
  }

  State next = state;
  campaign::send_home(next, next.voyage.squadrons[squadron], campaign::Happening::DrivenHome, {});
  arrive(next, arrival, squadron + 1, ending, chance * (1 - arrival.on_target - arrival.adrift));
  next = state;
  next.voyage.squadrons[squadron].passage = Passage::Offshore;
  next.voyage.squadrons[squadron].landfall = state.voyage.target;
  arrive(next, arrival, squadron + 1, ending, chance * arrival.on_target);
  next = state;
  next.voyage.squadrons[squadron].passage = Passage::Lost;
  ending.push_back({static_cast<Part>(squadron), Berth::Adrift});
  arrive(next, arrival, squadron + 1, ending, chance * arrival.adrift);
}

void Gamble::note(const State& state, Ending ending, double chance) {
  for (const Force& force : state.forces) {
    const auto part = static_cast<Part>(force.units() - 1);
    Berth berth = Berth::Home;
    if (state.voyage.squadrons[part == Part::Second ? 1 : 0].passage == campaign::Passage::Landed) {
      berth = force.standing == campaign::Standing::OnBeach ? Berth::Beach : Berth::Port;
    }
    ending.push_back({part, berth});
  }
  auto known = std::find_if(endings_.begin(), endings_.end(), [&](const auto& entry) { return entry.first == ending; });
  if (known == endings_.end()) known = endings_.insert(known, {ending, 0});
  known->second += chance;
}

}  // namespace leeward::solver
